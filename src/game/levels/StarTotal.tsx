import type { ReactNode } from 'react';
import { useProgress } from '#account/use-progress.ts';
import type { User } from '#account/user.ts';
import { countStars, levelKey, STARS } from '#runs/ranking/stars.ts';
import type { RunTerms } from '#runs/record/record.ts';
import styles from './StarGoals.module.css';
import { useLevels } from './use-levels';

export function StarTotal({ user, terms }: { user: User; terms: RunTerms }): ReactNode {
  const { levelStars } = useProgress(user);
  const stars = useLevels().map(({ id }) => countStars(levelStars[levelKey(terms, id)] ?? 0));
  const total = stars.reduce((sum, each) => sum + each, 0);
  return (
    <span className={styles.total}>
      {total}/{STARS.length * stars.length} <span className="visually-hidden">stars</span>
    </span>
  );
}
