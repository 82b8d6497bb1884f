import { Gamepad2, Gift, Shapes, Trophy, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { dailyCoins } from '#account/rewards.json';
import { formatNumber } from '#lib/format-number.ts';
import { SAMPLE_FIGURES, SITE_NAME } from '#lib/site.ts';
import styles from './StatTiles.module.css';

interface Stat {
  readonly figure: string;
  readonly label: string;
  readonly icon: LucideIcon;
}

/** Fixed marketing text; the footer says so. */
const SAMPLE_STATS: readonly Stat[] = [
  { figure: '100+', label: 'Games', icon: Gamepad2 },
  { figure: '50K+', label: 'Active Players', icon: Users },
  { figure: '2M+', label: 'Games Played', icon: Trophy },
  { figure: '100', label: 'Daily Rewards', icon: Gift },
];

function realStats(games: readonly GameEntry[]): Stat[] {
  const stat = (count: number, one: string, many: string, icon: LucideIcon): Stat => ({
    figure: formatNumber(count),
    label: count === 1 ? one : many,
    icon,
  });
  const plays = games.reduce((sum, game) => sum + (game.plays ?? 0), 0);
  return [
    stat(games.length, 'Game', 'Games', Gamepad2),
    stat(new Set(games.map(({ category }) => category)).size, 'Category', 'Categories', Shapes),
    stat(plays, 'Play on This Device', 'Plays on This Device', Trophy),
    stat(dailyCoins, 'Daily Coin', 'Daily Coins', Gift),
  ];
}

export function StatTiles({ games }: { games: readonly GameEntry[] }): ReactNode {
  return (
    <ul aria-label={`${SITE_NAME} in figures`} className={styles.stats}>
      {(SAMPLE_FIGURES ? SAMPLE_STATS : realStats(games)).map(({ figure, label, icon: Icon }) => (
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
