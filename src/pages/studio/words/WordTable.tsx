import Papa from 'papaparse';
import type { ReactNode } from 'react';
import { SeparatorSelect } from '../table/SeparatorSelect';
import { TableEditor } from '../table/TableEditor';
import type { Role, WordLayout } from '#variants/word-layout.ts';
import type { WordBox } from './word-box';

const ROLES: readonly { value: Role; label: string }[] = [
  { value: 'word', label: 'Word' },
  { value: 'clue', label: 'Clue' },
  { value: 'skip', label: 'Skip' },
];

interface WordTableProps {
  box: WordBox;
  onChange: (layout: WordLayout, text?: string) => void;
}

export function WordTable({ box, onChange }: WordTableProps): ReactNode {
  const { rows, columns, separator, layout } = box;

  /** The box then holds the table itself, with all that was guessed about it now settled. */
  function editCell(row: number, column: number, text: string): void {
    const typed = text.replace(/\s+/g, ' ').trim();
    const table = rows.map(({ cells }, at) =>
      columns.map((_, place) => (at === row && place === column ? typed : (cells[place] ?? ''))),
    );
    const headings = table.flatMap((cells, at): [string, boolean][] => {
      const { key = '', isHeading = false } = rows[at] ?? {};
      const isSettled = isHeading || at === 0 || layout.headings?.[key] === false;
      return isSettled ? [[cells.join('\t').trim(), isHeading]] : [];
    });
    const hasColumns = table.some((cells) => cells.slice(1).some(Boolean));
    onChange(
      {
        separator: hasColumns ? '\t' : undefined,
        columns: [...columns],
        headings: Object.fromEntries(headings),
      },
      Papa.unparse(hasColumns ? table : table.map((cells) => cells.slice(0, 1)), {
        delimiter: '\t',
        newline: '\n',
      }),
    );
  }

  return (
    <>
      <TableEditor
        label="The list as it was read"
        rows={rows}
        columns={columns}
        roles={ROLES}
        onColumns={(chosen) => onChange({ columns: chosen })}
        onHeading={(row, isHeading) =>
          onChange({ headings: { ...layout.headings, [rows[row]?.key ?? '']: isHeading } })
        }
        onCell={editCell}
      />
      <SeparatorSelect
        value={separator}
        onChange={(chosen) => onChange({ separator: chosen, columns: undefined })}
      />
    </>
  );
}
