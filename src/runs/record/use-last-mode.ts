import { useAtomValue } from 'jotai';
import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { pickMode } from '#kit/contract/modes.ts';
import { lastPlayedStore } from './last-played';

/** The mode in which a game was last played on this device, by anyone. */
export function useLastMode(): (game: GameEntry) => ModeId {
  const { games } = useAtomValue(lastPlayedStore.atom);
  return (game) => pickMode(game, games.find(({ gameId }) => gameId === game.id)?.mode);
}
