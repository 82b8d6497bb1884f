import { memo, useId, type ReactNode } from 'react';
import type { Box, Point } from '#kit/run/maths.ts';
import styles from './CellGrid.module.css';
import type { Strokes } from './use-strokes';

interface CellLook {
  /** What it holds, for a screen reader. */
  content: string;
  isFaulty?: boolean;
  fill?: string;
}

type CellProps = Box & CellLook & { id: string; row: number; column: number };

// A stroke changes a few cells of hundreds.
const Cell = memo(({ content, isFaulty, row, column, ...rest }: CellProps): ReactNode => (
  <rect
    role="gridcell"
    aria-label={`Row ${row}, column ${column}: ${content}`}
    aria-invalid={isFaulty || undefined}
    {...rest}
  />
));

interface CellGridProps {
  label: string;
  /** The id of the text that lists the keys. */
  helpId: string;
  /** One character for each cell. */
  rows: readonly string[];
  /** Where the cells lie in the enclosing `<svg>`. */
  box: Box;
  strokes: Strokes;
  lookOf: (mark: string, cell: Point) => CellLook;
  /** Marks to draw over the cells. */
  children?: ReactNode;
}

/** The cells that take the strokes, and the cursor of whoever draws by keys. */
export function CellGrid(props: CellGridProps): ReactNode {
  const { label, helpId, rows, box, strokes, lookOf, children } = props;
  const id = useId();
  const [width, height] = [box.width / (rows[0]?.length ?? 1), box.height / rows.length];
  const idOf = ({ x, y }: Point): string => `${id}-${x}-${y}`;
  const boxOf = ({ x, y }: Point): Box => ({
    x: box.x + x * width,
    y: box.y + y * height,
    width,
    height,
  });

  return (
    <>
      <g
        role="grid"
        aria-label={label}
        aria-describedby={helpId}
        aria-activedescendant={idOf(strokes.cursor)}
        tabIndex={0}
        className={styles.cells}
        {...strokes.board}
      >
        {rows.map((row, y) => (
          <g key={y} role="row">
            {Array.from(row, (mark, x) => (
              <Cell
                key={x}
                id={idOf({ x, y })}
                row={y + 1}
                column={x + 1}
                {...boxOf({ x, y })}
                {...lookOf(mark, { x, y })}
              />
            ))}
          </g>
        ))}
      </g>
      <g aria-hidden className={styles.marks}>
        {children}
        <rect className={styles.cursor} {...boxOf(strokes.cursor)} />
      </g>
    </>
  );
}
