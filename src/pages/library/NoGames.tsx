import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameEntry, ModeId } from '../../../scenes/kit/contract/entry';
import { modeOf, modesOf, twoPlayerOptions } from '../../../scenes/kit/contract/modes';
import { GAMES } from '../../lib/games';
import { playPath } from '../../runs/links';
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

function twoPlayerModes(): { game: GameEntry; mode: ModeId }[] {
  return GAMES.filter(({ players }) => players !== 'Single').flatMap((game) =>
    modesOf(game)
      .filter((mode) => Object.keys(twoPlayerOptions(modeOf(game, mode))).length > 0)
      .map((mode) => ({ game, mode })),
  );
}

export function NoGames({ category, onClear }: NoGamesProps): ReactNode {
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
            <ul className={styles.tiles}>
              {twoPlayerModes().map(({ game, mode }) => (
                <li key={game.id + mode}>
                  <GameTile game={game} to={playPath(game, { mode, players: '2' })} />
                </li>
              ))}
            </ul>
          </Panel>
        </div>
      )}
    </>
  );
}
