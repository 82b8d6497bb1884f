import type { ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { classNames } from '#ui/class-names.ts';
import { GameCard, type GameCardProps } from './GameCard';
import styles from './GameGrid.module.css';

interface GameGridProps extends Omit<GameCardProps, 'game'> {
  games: readonly GameEntry[];
  className?: string;
}

export function GameGrid({ games, className, view = 'grid', ...card }: GameGridProps): ReactNode {
  return (
    <ul className={classNames(styles[view], className)}>
      {games.map((game) => (
        <li key={game.id}>
          <GameCard game={game} view={view} {...card} />
        </li>
      ))}
    </ul>
  );
}
