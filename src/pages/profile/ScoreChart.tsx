import type { ReactNode } from 'react';
import { MODE_IDS, MODE_NAMES, type GameEntry } from '#kit/contract/entry.ts';
import { formatNumber } from '#lib/format-number.ts';
import type { ScorePoint } from '#account/progress/schema.ts';
import { categoryColour } from '#catalogue/category-colour.ts';
import styles from './ScoreChart.module.css';

interface ScoreChartProps {
  game: GameEntry;
  /** Oldest first. */
  points: readonly ScorePoint[];
}

export function ScoreChart({ game, points }: ScoreChartProps): ReactNode {
  if (points.length === 0) return null;
  const top = Math.max(1, ...points.map(({ score }) => score));
  const modes = MODE_IDS.filter((id) => points.some(({ mode }) => mode === id));
  const named = modes.some((mode) => mode !== 'classic');
  const describe = ({ score, mode }: ScorePoint): string =>
    named ? `${score} in ${MODE_NAMES[mode]}` : String(score);
  return (
    <figure className={styles.chart} {...categoryColour(game.category)}>
      <div
        role="img"
        aria-label={`Recent scores, oldest first: ${points.map(describe).join(', ')}`}
        className={styles.plot}
      >
        <div className={styles.axis}>
          <span>{formatNumber(top)}</span>
          <span>0</span>
        </div>
        <div className={styles.bars}>
          {points.map((point) => (
            <span
              key={point.runId}
              title={describe(point)}
              data-mode={point.mode}
              style={{ height: `${(100 * Math.max(0, point.score)) / top}%` }}
            />
          ))}
        </div>
      </div>
      <figcaption>
        <span>Recent scores</span>
        {named &&
          modes.map((mode) => (
            <span key={mode} className={styles.key}>
              <i data-mode={mode} />
              {MODE_NAMES[mode]}
            </span>
          ))}
      </figcaption>
    </figure>
  );
}
