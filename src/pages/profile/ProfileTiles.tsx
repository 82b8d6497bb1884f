import { Award, Gamepad2, Star, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatNumber } from '#lib/format-number.ts';
import { totalScore } from '#account/progress/scores.ts';
import type { ProfileProps } from './profile-props';
import styles from './ProfilePage.module.css';

export function ProfileTiles({ user, progress }: ProfileProps): ReactNode {
  const tiles = [
    ['Games Played', user.gamesPlayed, Gamepad2, 'var(--info)'],
    ['Total Score', totalScore(progress), Trophy, 'var(--gold)'],
    ['Achievements', user.achievements.length, Award, 'var(--category-arcade)'],
    ['Level', user.level, Star, 'var(--success)'],
  ] as const;
  return (
    <dl className={styles.tiles}>
      {tiles.map(([label, value, Icon, color]) => (
        <div key={label}>
          <dt>
            <Icon size={28} style={{ color }} />
            {label}
          </dt>
          <dd>{formatNumber(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
