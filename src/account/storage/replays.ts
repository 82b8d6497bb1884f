import * as v from 'valibot';
import { readStorage, removeStorage, storageKeys, writeStorage } from '#device/storage.ts';
import { preferPast } from '../progress/clock';
import { timeSchema, type Progress } from '../progress/schema';
import { recordsAmong, scoresOn } from '../progress/scores';
import { accountOf } from '../user';

const VERSION = 1;
const PREFIX = 'gamebar_replay:';
/** About a tenth of a browser's storage, so that no one replay can push out all the others. */
const LONGEST_REPLAY = 500_000;
/** How many of a board's records keep their replay, in case the later ones' dates prove wrong. */
const RECORDS_KEPT = 4;

export const replaySchema = v.object({
  /** The run that it shows. It is offered only while that run is the board's best. */
  runId: v.string(),
  at: timeSchema,
  text: v.pipe(v.string(), v.maxLength(LONGEST_REPLAY)),
});
export type StoredReplay = v.InferOutput<typeof replaySchema>;

const storedSchema = v.object({ version: v.number(), ...replaySchema.entries });

// A replay's name is its board's key, with `@` and the run's id once a later one has taken its
// place. Neither has a space in it, so the first space ends the name.
const keyOf = (email: string, name: string): string => `${PREFIX}${name} ${accountOf(email)}`;
const formerName = (boardKey: string, runId: string): string => `${boardKey}@${runId}`;
export const boardKeyOf = (name: string): string => name.split('@', 1)[0] ?? name;

const keysOf = (email: string, start = ''): string[] =>
  storageKeys(PREFIX + start).filter((key) => key.slice(key.indexOf(' ') + 1) === accountOf(email));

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

/** The ids of the runs whose replays a board keeps. The personal best is first. */
export function keptRuns(progress: Progress, boardKey: string): string[] {
  const records = recordsAmong(scoresOn(progress, boardKey));
  const kept = [...preferPast(records).slice(0, 1), ...records.slice(0, RECORDS_KEPT)];
  return [...new Set(kept.map(({ runId }) => runId))];
}

export function replayOf(email: string, boardKey: string, runId: string): StoredReplay | undefined {
  for (const name of [boardKey, formerName(boardKey, runId)]) {
    const replay = readKey(keyOf(email, name));
    if (typeof replay === 'object' && replay.runId === runId) return replay;
  }
  return undefined;
}

/** The replay of the account's best on that board, if it is still kept. */
export function bestReplay(progress: Progress, boardKey: string): StoredReplay | undefined {
  const [best] = keptRuns(progress, boardKey);
  return best === undefined ? undefined : replayOf(progress.origin.email, boardKey, best);
}

/** Every replay that is kept, by name. */
export function bestReplays(progress: Progress): Record<string, StoredReplay> {
  return Object.fromEntries(
    Object.keys({ ...progress.bests, ...progress.variantBests }).flatMap((boardKey) =>
      keptRuns(progress, boardKey).flatMap((runId, index) => {
        const replay = replayOf(progress.origin.email, boardKey, runId);
        return replay ? [[index === 0 ? boardKey : formerName(boardKey, runId), replay]] : [];
      }),
    ),
  );
}

/** Stores a record's replay, and says whether it was kept. Older replays make room for it. */
export function saveReplay(progress: Progress, boardKey: string, replay: StoredReplay): boolean {
  const { email } = progress.origin;
  const write = (name: string, stored: StoredReplay): boolean =>
    writeStorage(keyOf(email, name), JSON.stringify({ version: VERSION, ...stored }));
  const former = readKey(keyOf(email, boardKey));
  if (!v.is(replaySchema, replay) || former === 'newer') return false;
  const kept = keptRuns(progress, boardKey).filter((runId) => runId !== replay.runId);
  const keptKeys = kept.map((runId) => keyOf(email, formerName(boardKey, runId)));
  keysOf(email, formerName(boardKey, ''))
    .filter((key) => !keptKeys.includes(key))
    .forEach(removeStorage);
  if (former && kept.includes(former.runId)) write(formerName(boardKey, former.runId), former);
  return write(boardKey, replay);
}

export const deleteReplays = (email: string): void => keysOf(email).forEach(removeStorage);
