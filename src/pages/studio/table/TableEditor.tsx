import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '#ui/Button.tsx';
import type { ChoiceProps } from '#ui/choice.ts';
import { Select } from '#ui/Select.tsx';
import styles from './TableEditor.module.css';

const PAGE = 50;

interface CellProps {
  label: string;
  value: string;
  onCommit: (text: string) => void;
}

/** A text area, so that a long clue wraps. Enter or leaving it commits, and Escape drops the typing. */
function Cell({ label, value, onCommit }: CellProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    if (typed !== undefined && typed !== value) onCommit(typed);
    setTyped(undefined);
  };
  return (
    <textarea
      aria-label={label}
      rows={1}
      dir="auto"
      autoCapitalize="off"
      spellCheck={false}
      value={typed ?? value}
      data-typing={typed !== undefined || undefined}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === 'Enter' && !event.nativeEvent.isComposing) {
          event.preventDefault();
          commit();
        } else if (event.key === 'Escape' && typed !== undefined) {
          event.stopPropagation();
          setTyped(undefined);
        }
      }}
    />
  );
}

interface TableEditorProps<Role extends string> {
  label: string;
  rows: readonly { readonly cells: readonly string[]; readonly isHeading: boolean }[];
  /** What each column is, out of `roles`. One that is `skip` is dimmed. */
  columns: readonly Role[];
  roles: ChoiceProps<Role>['options'];
  onColumns: (columns: Role[]) => void;
  onHeading: (row: number, isHeading: boolean) => void;
  onCell: (row: number, column: number, text: string) => void;
  /** A control beside a cell's text. */
  aside?: (row: number, column: number) => ReactNode;
}

/** A pasted table, in which a person edits cells, names the columns and marks the headings. */
export function TableEditor<Role extends string>(props: TableEditorProps<Role>): ReactNode {
  const { label, rows, columns, roles, onColumns, onHeading, onCell, aside } = props;
  const [wanted, setPage] = useState(0);
  const lastPage = Math.max(0, Math.ceil(rows.length / PAGE) - 1);
  const page = Math.min(wanted, lastPage);
  const first = page * PAGE;
  const shown = rows.slice(first, first + PAGE).map((row, at) => ({ ...row, index: first + at }));
  const places = columns.map((role, column) => ({ role, column }));

  return (
    <>
      <div className={styles.scroller}>
        <table aria-label={label} className={styles.table}>
          <thead>
            <tr>
              {places.map(({ role, column }) => (
                <th key={column} scope="col">
                  <Select
                    label={`Column ${column + 1}`}
                    hideLabel
                    value={role}
                    options={roles}
                    onChange={(chosen) => onColumns(columns.with(column, chosen))}
                  />
                </th>
              ))}
              <th scope="col" className={styles.tick}>
                Heading
              </th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ cells, isHeading, index }) => (
              <tr key={index}>
                {places.map(({ role, column }) => (
                  <td key={column} data-left-out={isHeading || role === 'skip'}>
                    <div className={styles.cell}>
                      <Cell
                        label={`Row ${index + 1}, column ${column + 1}`}
                        value={cells[column] ?? ''}
                        onCommit={(text) => onCell(index, column, text)}
                      />
                      {aside?.(index, column)}
                    </div>
                  </td>
                ))}
                <td className={styles.tick}>
                  <label>
                    <input
                      type="checkbox"
                      aria-label={`Row ${index + 1} is a heading`}
                      checked={isHeading}
                      onChange={({ target }) => onHeading(index, target.checked)}
                    />
                  </label>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {lastPage > 0 && (
        <div className={styles.pages}>
          <IconButton
            icon={ChevronLeft}
            label="Earlier rows"
            aria-disabled={page === 0}
            onClick={() => setPage(Math.max(0, page - 1))}
          />
          <p aria-live="polite">
            Rows {first + 1} to {first + shown.length} of {rows.length}
          </p>
          <IconButton
            icon={ChevronRight}
            label="Later rows"
            aria-disabled={page === lastPage}
            onClick={() => setPage(page + 1)}
          />
        </div>
      )}
    </>
  );
}
