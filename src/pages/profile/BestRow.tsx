import type { ReactNode } from 'react';
import { formatDay } from '#lib/days.ts';
import { formatNumber } from '#lib/format-number.ts';
import { formatTime } from '#runs/ranking/format-result.ts';
import { formatTieBreak } from '#runs/ranking/format-tie-break.ts';
import type { Board } from '#account/progress/boards.ts';
import type { Progress } from '#account/progress/schema.ts';
import { bestOn } from '#account/progress/scores.ts';
import { BestReplayLinks } from './BestReplayLinks';
import styles from './GamesTab.module.css';

/** The personal best of one mode and option set, or of a shipped variant. */
export function BestRow({ board, progress }: { board: Board; progress: Progress }): ReactNode {
  const best = bestOn(progress, board.key);
  if (!best) return null;
  return (
    <li className={styles.best}>
      <div>
        {board.label}
        <small>
          {!best.timed && `${formatTieBreak(board, best)} · `}
          {formatDay(best.day)}
        </small>
      </div>
      <strong>{best.timed ? formatTime(best.tieBreak) : formatNumber(best.score)}</strong>
      <BestReplayLinks board={board} progress={progress} />
    </li>
  );
}
