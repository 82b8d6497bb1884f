import type { ReactNode } from 'react';
import { modeOf, modesOf, twoPlayerOptions } from '#kit/contract/modes.ts';
import { GameTile } from '#catalogue/GameTile.tsx';
import type { LibraryQuery } from '#catalogue/library-path.ts';
import { PartyCard } from '#catalogue/PartyCard.tsx';
import { GAMES } from '#lib/games.ts';
import { playPath } from '#runs/record/links.ts';
import { HAS_PARTY } from '#lib/site.ts';
import { isFound } from './library-query';
import styles from './LibraryPage.module.css';
import { Shelf } from './Shelf';

const TAGS = [
  'party',
  'multiplayer',
  'two players',
  'two-player',
  '2 players',
  'friends',
  'together',
];

const FOR_TWO = GAMES.filter(({ players }) => players !== 'Single').flatMap((game) =>
  modesOf(game)
    .filter((mode) => Object.keys(twoPlayerOptions(modeOf(game, mode))).length > 0)
    .map((mode) => ({ game, mode })),
);

/** The two-player modes and the party: under Multiplayer, and for a search that means them. */
export function Together({ query }: { query: LibraryQuery }): ReactNode {
  const { category, q } = query;
  if (category !== 'Multiplayer' && (category !== 'All' || !q.trim())) return null;
  const isWanted = isFound(query, TAGS);
  const found = FOR_TWO.filter(
    ({ game }) => isWanted || (category !== 'All' && isFound(query, [game.title, ...game.tags])),
  );
  const showsParty = isWanted && HAS_PARTY;
  if (!showsParty && found.length === 0) return null;
  return (
    <Shelf
      id="together"
      title="Play together"
      text="Two players on one screen, or a party of up to six."
    >
      <ul className={styles.tiles}>
        {showsParty && (
          <li className={styles.party}>
            <PartyCard />
          </li>
        )}
        {found.map(({ game, mode }) => (
          <li key={game.id + mode}>
            <GameTile game={game} mode={mode} to={playPath(game, { mode, players: '2' })} />
          </li>
        ))}
      </ul>
    </Shelf>
  );
}
