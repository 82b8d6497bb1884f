import * as v from 'valibot';
import { readStorage, removeStorage, storageKeys, writeStorage } from '../../device/storage';
import { timeSchema, type Progress } from '../progress/schema';
import { bestOn } from '../progress/scores';
import { accountOf } from '../user';

const VERSION = 1;
const PREFIX = 'gamebar_replay:';
/** About a tenth of a browser's storage, so that no one replay can push out all the others. */
const LONGEST_REPLAY = 500_000;

export const replaySchema = v.object({
  /** The run that it shows. It is offered only while that run is the board's best. */
  runId: v.string(),
  at: timeSchema,
  text: v.pipe(v.string(), v.maxLength(LONGEST_REPLAY)),
});
export type StoredReplay = v.InferOutput<typeof replaySchema>;

const storedSchema = v.object({ version: v.number(), ...replaySchema.entries });

// A board's key has no space in it, so the first space ends it.
const keyOf = (email: string, boardKey: string): string =>
  `${PREFIX}${boardKey} ${accountOf(email)}`;

function readKey(key: string): StoredReplay | 'newer' | undefined {
  try {
    const json: unknown = JSON.parse(readStorage(key) ?? '');
    if (v.parse(v.object({ version: v.number() }), json).version > VERSION) return 'newer';
    const { version: _version, ...replay } = v.parse(storedSchema, json);
    return replay;
  } catch {
    return undefined;
  }
}

/** The replay of the account's best on that board, if it is still kept. */
export function bestReplay(progress: Progress, boardKey: string): StoredReplay | undefined {
  const replay = readKey(keyOf(progress.origin.email, boardKey));
  const best = bestOn(progress, boardKey) ?? progress.variantBests[boardKey];
  const current = typeof replay === 'object' && replay.runId === best?.runId;
  return current ? replay : undefined;
}

/** By board key. */
export function bestReplays(progress: Progress): Record<string, StoredReplay> {
  return Object.fromEntries(
    Object.keys({ ...progress.bests, ...progress.variantBests }).flatMap((boardKey) => {
      const replay = bestReplay(progress, boardKey);
      return replay ? [[boardKey, replay]] : [];
    }),
  );
}

/** Replaces the board's replay, and says whether it was kept. Older replays make room for it. */
export function saveReplay(email: string, boardKey: string, replay: StoredReplay): boolean {
  const key = keyOf(email, boardKey);
  if (!v.is(replaySchema, replay) || readKey(key) === 'newer') return false;
  return writeStorage(key, JSON.stringify({ version: VERSION, ...replay }));
}

export function deleteReplays(email: string): void {
  storageKeys(PREFIX)
    .filter((key) => key.slice(key.indexOf(' ') + 1) === accountOf(email))
    .forEach(removeStorage);
}
