import { useEffect, useState, type ReactNode } from 'react';
import type { LevelResult } from '#kit/contract/run.ts';
import { starsOf } from '#runs/ranking/stars.ts';
import { useGame } from '../use-game';
import { StarGoals } from './StarGoals';
import styles from './StarGoals.module.css';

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
        <StarGoals inRow par={level.par} stars={starsOf(level)} />
      </div>
    )
  );
}
