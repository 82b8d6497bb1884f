import { Flag, MonitorPlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay } from '#lib/days.ts';
import { formatNumber } from '#lib/format-number.ts';
import { formatTime } from '#runs/ranking/format-result.ts';
import { formatTieBreak } from '#runs/ranking/format-result.ts';
import type { Board } from '#account/progress/boards.ts';
import type { Progress } from '#account/progress/schema.ts';
import { bestOn } from '#account/progress/scores.ts';
import { useBestReplay } from '#account/use-progress.ts';
import { raceTarget, watchTarget } from '#runs/record/links.ts';
import { ButtonLink } from '#ui/Button.tsx';
import styles from './GamesTab.module.css';

/** The personal best of one mode and option set, or of a shipped variant. */
export function BestRow({ board, progress }: { board: Board; progress: Progress }): ReactNode {
  const best = bestOn(progress, board.key);
  const code = useBestReplay(progress, board.key);
  if (!best) return null;
  const name = `your best in ${board.game.title}, ${board.label}`;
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
      {code && (
        <div className={styles.links}>
          <ButtonLink {...watchTarget(code)} icon={MonitorPlay} aria-label={`Watch ${name}`}>
            Watch
          </ButtonLink>
          <ButtonLink {...raceTarget(board.game, code)} icon={Flag} aria-label={`Race ${name}`}>
            Race
          </ButtonLink>
        </div>
      )}
    </li>
  );
}
