import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { STARS, type Stars } from '#runs/ranking/stars.ts';
import styles from './StarGoals.module.css';

interface StarGoalsProps {
  par: number;
  /** Left out where the goals are only stated. */
  stars?: Stars;
  inRow?: boolean;
}

/** A level's three goals, each beside its star. */
export function StarGoals({ par, stars, inRow }: StarGoalsProps): ReactNode {
  return (
    <ul aria-label="Stars" className={styles.goals} data-in-row={inRow}>
      {STARS.map(({ bit, text }) => {
        const isEarned = Boolean((stars ?? 0) & bit);
        return (
          <li key={bit} data-earned={isEarned}>
            <Star size={inRow ? 18 : 14} /> {text(par)}
            {stars !== undefined && (
              <span className="visually-hidden">{isEarned ? ': earned' : ': not earned'}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
