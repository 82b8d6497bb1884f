import { Gamepad2, Gift, Trophy, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { SITE_NAME } from '#lib/site.ts';
import styles from './StatTiles.module.css';

/** Fixed marketing text; the footer says so. */
const STATS = [
  { figure: '100+', label: 'Games', icon: Gamepad2 },
  { figure: '50K+', label: 'Active Players', icon: Users },
  { figure: '2M+', label: 'Games Played', icon: Trophy },
  { figure: '100', label: 'Daily Rewards', icon: Gift },
];

export function StatTiles(): ReactNode {
  return (
    <ul aria-label={`${SITE_NAME} in figures`} className={styles.stats}>
      {STATS.map(({ figure, label, icon: Icon }) => (
        <li key={label}>
          <Icon size={28} />
          <p>
            <b>{figure}</b> <span>{label}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
