import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '#lib/format-number.ts';
import styles from './BestScore.module.css';
import { highScores } from './progress/scores';
import { useProgress } from './use-progress';
import type { User } from './user';

export default function BestScore({ user, gameId }: { user: User; gameId: string }): ReactNode {
  const best = highScores(useProgress(user)).get(gameId);
  return (
    best !== undefined && (
      <p className={styles.best}>
        <Trophy size={13} />
        Best {formatNumber(best)}
      </p>
    )
  );
}
