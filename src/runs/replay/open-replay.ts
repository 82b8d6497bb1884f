import type { GameEntry } from '#kit/contract/entry.ts';
import { findGame } from '#lib/games.ts';
import { decodeReplay, type Replay } from './codec';
import { findCode } from './envelope';
import { ReplayError } from './faults';

export interface OpenedReplay extends Replay {
  /** Without whatever the link picked up on its way. */
  readonly code: string;
  readonly game: GameEntry;
}

/** Reads a link, a fragment or a file's text, or throws a ReplayError. */
export function openReplay(text: string): OpenedReplay {
  const code = findCode(text);
  const replay = decodeReplay(code);
  const { gameId } = replay.recording.setup;
  const game = findGame(gameId);
  if (game) return { ...replay, code, game };
  throw new ReplayError('unknown-game', `This arcade has no game called “${gameId}”.`);
}
