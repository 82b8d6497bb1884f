import type { ReactNode } from 'react';
import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { classNames } from '#ui/class-names.ts';
import { GameCard, type GameCardProps } from './GameCard';
import styles from './GameGrid.module.css';

interface GameGridProps extends Omit<GameCardProps, 'game' | 'mode'> {
  games: readonly GameEntry[];
  /** The mode that each card shows and opens. */
  modeFor?: (game: GameEntry) => ModeId;
  className?: string;
}

export function GameGrid({
  games,
  modeFor,
  className,
  view = 'grid',
  ...card
}: GameGridProps): ReactNode {
  return (
    <ul className={classNames(styles[view], className)}>
      {games.map((game) => (
        <li key={game.id}>
          <GameCard game={game} mode={modeFor?.(game)} view={view} {...card} />
        </li>
      ))}
    </ul>
  );
}
