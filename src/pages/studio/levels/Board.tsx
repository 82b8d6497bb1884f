import { memo, useId, type ReactNode } from 'react';
import type { GridSpec, Level, LevelProblem } from '#kit/levels/spec.ts';
import type { Box, Point } from '#kit/run/maths.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import type { Strokes } from '../drawing/use-strokes';
import styles from './Board.module.css';
import { pictureOf } from './level-picture';

interface CellProps extends Box {
  id: string;
  label: string;
  isFaulty: boolean;
}

// A stroke changes a few cells of hundreds.
const Cell = memo(({ label, isFaulty, ...rest }: CellProps): ReactNode => (
  <rect role="gridcell" aria-label={label} aria-invalid={isFaulty || undefined} {...rest} />
));

interface BoardProps {
  spec: GridSpec;
  tuning: TuningValues;
  /** With the stroke in progress on it. */
  shown: Level;
  strokes: Strokes;
  problems: readonly LevelProblem[];
  /** Where bots lost a life, in the picture's units. */
  losses: readonly Point[];
  /** The id of the text that lists the keys. */
  helpId: string;
}

/** The level in the game's own art, under a grid that takes the painting. */
export function Board(props: BoardProps): ReactNode {
  const { spec, tuning, shown, strokes, problems, losses, helpId } = props;
  const { cursor, board } = strokes;
  const id = useId();
  const picture = pictureOf(spec, shown, tuning);
  const box = spec.gridBox(tuning);
  const [width, height] = [box.width / spec.columns, box.height / spec.rows];
  const cornerOf = ({ x, y }: Point): Point => ({ x: box.x + x * width, y: box.y + y * height });
  const idOf = ({ x, y }: Point): string => `${id}-${x}-${y}`;
  const faults = new Map(
    problems.flatMap(({ cells = [], message }) =>
      cells.map((cell) => [idOf(cell), { cell, message }]),
    ),
  );

  function cellAt(cell: Point, mark: string): ReactNode {
    const name = spec.tiles.find((tile) => tile.mark === mark)?.name;
    const fault = faults.get(idOf(cell))?.message;
    return (
      <Cell
        key={cell.x}
        id={idOf(cell)}
        label={`Row ${cell.y + 1}, column ${cell.x + 1}: ${name}${fault ? `. ${fault}` : ''}`}
        isFaulty={fault !== undefined}
        {...cornerOf(cell)}
        width={width}
        height={height}
      />
    );
  }

  const radius = Math.min(width, height) * 0.3;
  return (
    <div className={styles.board}>
      <img src={picture.url} alt="" width={picture.width} height={picture.height} />
      <svg viewBox={`0 0 ${picture.width} ${picture.height}`}>
        <g
          role="grid"
          aria-label={`Level: ${shown.name}`}
          aria-describedby={helpId}
          aria-activedescendant={idOf(cursor)}
          tabIndex={0}
          className={styles.cells}
          {...board}
        >
          {shown.rows.map((row, y) => (
            <g key={y} role="row">
              {Array.from(row, (mark, x) => cellAt({ x, y }, mark))}
            </g>
          ))}
        </g>
        <g aria-hidden className={styles.marks}>
          {[...faults].map(([key, { cell }]) => {
            const { x, y } = cornerOf({ x: cell.x + 0.5, y: cell.y + 0.5 });
            const sign = `M${x} ${y - radius}v${radius * 1.1}m0 ${radius * 0.85}v0`;
            return <path key={key} className={styles.fault} d={sign} />;
          })}
          {losses.map(({ x, y }, index) => (
            <path key={index} className={styles.loss} d={`M${x - 6} ${y - 6}l12 12m0-12l-12 12`} />
          ))}
          <rect className={styles.cursor} {...cornerOf(cursor)} width={width} height={height} />
        </g>
      </svg>
    </div>
  );
}
