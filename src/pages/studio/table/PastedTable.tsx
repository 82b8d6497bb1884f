import Papa from 'papaparse';
import type { ReactNode } from 'react';
import { SeparatorSelect } from './SeparatorSelect';
import { TableEditor } from './TableEditor';
import type { Role, WordLayout } from '#variants/word-layout.ts';
import type { ListBox } from './list-box';

interface PastedTableProps {
  label: string;
  box: ListBox;
  roles: readonly { value: Role; label: string }[];
  /** The separator of an edited table that has only one column. Without it, one is guessed. */
  loneSeparator?: ListBox['separator'];
  aside?: (row: number, column: number) => ReactNode;
  onChange: (layout: WordLayout, text?: string) => void;
}

/** The text of a paste box as it was read. Editing it rewrites the text. */
export function PastedTable(props: PastedTableProps): ReactNode {
  const { label, box, roles, loneSeparator, aside, onChange } = props;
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
        separator: hasColumns ? '\t' : loneSeparator,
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
        label={label}
        rows={rows}
        columns={columns}
        roles={roles}
        aside={aside}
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
