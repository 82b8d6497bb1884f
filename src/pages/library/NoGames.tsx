import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { modeOf, modesOf, twoPlayerOptions } from '#kit/contract/modes.ts';
import { GAMES } from '#lib/games.ts';
import { playPath } from '#runs/record/links.ts';
import { Button } from '#ui/Button.tsx';
import { EmptyState } from '#ui/EmptyState.tsx';
import { Panel } from '#ui/Panel.tsx';
import { GameTile } from '#catalogue/GameTile.tsx';
import { PartyCard } from '#catalogue/PartyCard.tsx';
import type { LibraryQuery } from '#catalogue/library-path.ts';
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
