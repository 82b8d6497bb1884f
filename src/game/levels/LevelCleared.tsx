import { useEffect, useState, type ReactNode } from 'react';
import type { LevelResult } from '#kit/contract/run.ts';
import { lateComponent } from '#lib/late.ts';
import { useGame } from '../use-game';
import styles from './StarGoals.module.css';

const EarnedStars = lateComponent(async () => (await import('./StarGoals')).EarnedStars);

/** Shows a level's stars for a moment at its clear, while the run goes on. */
export function LevelCleared(): ReactNode {
  const { bus } = useGame();
  const [level, setLevel] = useState<LevelResult>();
  useEffect(() => bus.on('levelCleared', (clear) => setLevel(clear.level)), [bus]);
  return (
    level && (
      <div
        key={level.number}
        role="status"
        className={styles.cleared}
        onAnimationEnd={() => setLevel(undefined)}
      >
        <EarnedStars result={level} />
      </div>
    )
  );
}
