import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import type { GridSpec, Level, LevelProblem } from '#kit/levels/spec.ts';
import type { Point } from '#kit/run/maths.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { useGame } from '#game/use-game.ts';
import { CellGrid } from '../drawing/CellGrid';
import type { Strokes } from '../drawing/use-strokes';
import styles from './Board.module.css';
import { pictureOf } from './level-picture';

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
  const skin = useAtomValue(useGame().atoms.skin);
  const picture = pictureOf(spec, shown, tuning, skin);
  const box = spec.gridBox(tuning);
  const [width, height] = [box.width / spec.columns, box.height / spec.rows];
  const cornerOf = ({ x, y }: Point): Point => ({ x: box.x + x * width, y: box.y + y * height });
  const keyOf = ({ x, y }: Point): string => `${x} ${y}`;
  const faults = new Map(
    problems.flatMap(({ cells = [], message }) =>
      cells.map((cell) => [keyOf(cell), { cell, message }]),
    ),
  );

  function lookOf(mark: string, cell: Point): { content: string; isFaulty: boolean } {
    const name = spec.tiles.find((tile) => tile.mark === mark)?.name;
    const fault = faults.get(keyOf(cell))?.message;
    return { content: `${name}${fault ? `. ${fault}` : ''}`, isFaulty: fault !== undefined };
  }

  const radius = Math.min(width, height) * 0.3;
  return (
    <div className={styles.board}>
      <img src={picture.url} alt="" width={picture.width} height={picture.height} />
      <svg viewBox={`0 0 ${picture.width} ${picture.height}`}>
        <CellGrid
          label={`Level: ${shown.name}`}
          rows={shown.rows}
          {...{ helpId, box, strokes, lookOf }}
        >
          {[...faults].map(([key, { cell }]) => {
            const { x, y } = cornerOf({ x: cell.x + 0.5, y: cell.y + 0.5 });
            const sign = `M${x} ${y - radius}v${radius * 1.1}m0 ${radius * 0.85}v0`;
            return <path key={key} className={styles.fault} d={sign} />;
          })}
          {losses.map(({ x, y }, index) => (
            <path key={index} className={styles.loss} d={`M${x - 6} ${y - 6}l12 12m0-12l-12 12`} />
          ))}
        </CellGrid>
      </svg>
    </div>
  );
}
