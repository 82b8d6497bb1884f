import { Crown, Medal } from 'lucide-react';
import type { ReactNode } from 'react';
import { Avatar } from '#account/avatar/Avatar.tsx';
import { formatNumber } from '#lib/format-number.ts';
import styles from './RankRow.module.css';
import type { LeaderboardEntry } from './sample-players';

const METALS = ['gold', 'silver', 'bronze'];

function RankBadge({ rank }: { rank: number }): ReactNode {
  const metal = METALS[rank - 1];
  if (!metal) return <span className={styles.rank}>#{rank}</span>;
  const Icon = rank === 1 ? Crown : Medal;
  return (
    <span role="img" aria-label={`Rank ${rank}`} className={styles.rank} data-metal={metal}>
      <Icon size={20} />
    </span>
  );
}

interface RankRowProps {
  entry: Omit<LeaderboardEntry, 'level'>;
  /** The line under the name. */
  detail?: string;
  unit?: string;
  /** In place of the score and its unit. */
  time?: string;
}

export function RankRow({ entry, detail, time, unit = 'points' }: RankRowProps): ReactNode {
  return (
    <li className={styles.row} aria-current={entry.isCurrentUser || undefined}>
      <RankBadge rank={entry.rank} />
      <Avatar of={entry} size={40} />
      <div className={styles.who}>
        <div>
          <bdi>{entry.username}</bdi>
          {entry.isCurrentUser && <span className={styles.you}>You</span>}
        </div>
        {detail && <small>{detail}</small>}
      </div>
      <div className={styles.score}>
        <strong>{time ?? formatNumber(entry.score)}</strong> {!time && <small>{unit}</small>}
      </div>
    </li>
  );
}
