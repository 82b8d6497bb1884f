import { Flag, MonitorPlay } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Board } from '#account/progress/boards.ts';
import type { Progress } from '#account/progress/schema.ts';
import { useBestReplay } from '#account/use-progress.ts';
import { ButtonLink } from '#ui/Button.tsx';
import styles from './BestReplayLinks.module.css';
import { raceTarget, watchTarget } from '#runs/record/links.ts';

/** Watch and Race for a personal best, if it has a replay. */
export function BestReplayLinks(props: { board: Board; progress: Progress }): ReactNode {
  const { game, key, label } = props.board;
  const code = useBestReplay(props.progress, key);
  if (!code) return null;
  const best = `your best in ${game.title}, ${label}`;
  return (
    <div className={styles.links}>
      <ButtonLink {...watchTarget(code)} icon={MonitorPlay} aria-label={`Watch ${best}`}>
        Watch
      </ButtonLink>
      <ButtonLink {...raceTarget(game, code)} icon={Flag} aria-label={`Race ${best}`}>
        Race
      </ButtonLink>
    </div>
  );
}
