import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { GAMES } from '../../lib/games';
import { Button } from '../../ui/Button';
import { EmptyState } from '../../ui/EmptyState';
import { Panel } from '../../ui/Panel';
import { GameTile } from '../../catalogue/GameTile';
import { PartyCard } from '../../catalogue/PartyCard';
import type { LibraryQuery } from '../../catalogue/library-path';
import styles from './LibraryPage.module.css';

interface NoGamesProps {
  category: LibraryQuery['category'];
  onClear: () => void;
}

export function NoGames({ category, onClear }: NoGamesProps): ReactNode {
  const forTwo = GAMES.filter(({ players }) => players !== 'Single');
  return (
    <>
      <EmptyState
        icon={SearchX}
        title="No games found"
        text="Try adjusting your search or filter criteria"
      >
        <Button variant="primary" onClick={onClear}>
          Clear Filters
        </Button>
      </EmptyState>
      {category === 'Multiplayer' && (
        <div className={styles.together}>
          <PartyCard />
          <Panel title="Two players, one screen" className={styles.forTwo}>
            <p>These games have a two-player mode. Choose Deluxe in the game&apos;s menu.</p>
            <ul className={styles.tiles}>
              {forTwo.map((game) => (
                <li key={game.id}>
                  <GameTile game={game} />
                </li>
              ))}
            </ul>
          </Panel>
        </div>
      )}
    </>
  );
}
