import * as v from 'valibot';
import { inStore } from '#device/database.ts';
import { readStorage, removeStorage, storageKeys, warnUnsaved } from '#device/storage.ts';
import { timeSchema, type Progress } from '../progress/schema';
import { bestOn } from '../progress/scores';
import { accountOf } from '../user';

const VERSION = 1;
/** Earlier releases keep a replay in local storage, at `{prefix}{name} {account}`. */
const OLD_PREFIX = 'gamebar_replay:';

export const replaySchema = v.object({ runId: v.string(), at: timeSchema, text: v.string() });
export type StoredReplay = v.InferOutput<typeof replaySchema>;
/** By board. */
export type Replays = Record<string, StoredReplay>;

const storedSchema = v.object({ version: v.literal(VERSION), ...replaySchema.entries });
const oldSchema = v.pipe(v.string(), v.parseJson(), storedSchema);

/** In old keys and backups, a name is a board's key, which may be followed by `@` and a run's id. */
export const boardKeyOf = (name: string): string => name.split('@', 1)[0] ?? name;

// A key is [account, board, run], so no write replaces another run's replay. Lists sort after text.
const keysUnder = (...start: string[]): IDBKeyRange => IDBKeyRange.bound(start, [...start, []]);

function oldKeys(): { oldKey: string; account: string; board: string }[] {
  return storageKeys(OLD_PREFIX).map((oldKey) => {
    const space = oldKey.indexOf(' ');
    const board = boardKeyOf(oldKey.slice(OLD_PREFIX.length, space));
    return { oldKey, account: oldKey.slice(space + 1), board };
  });
}

/** Moves replays out of local storage. Any that cannot be moved yet are still read from there. */
export async function moveOldReplays(): Promise<void> {
  if (oldKeys().length === 0) return;
  const copied = await inStore('replays', 'readwrite', (store) =>
    Promise.all(
      oldKeys().map(async ({ oldKey, account, board }) => {
        const text = readStorage(oldKey);
        const { success, output } = v.safeParse(oldSchema, text);
        if (success) await store.put(output, [account, board, output.runId]);
        return success ? [{ oldKey, text }] : [];
      }),
    ),
  ).catch(() => []);
  // A tab of an earlier release may have written a new replay there meanwhile.
  for (const { oldKey, text } of copied.flat()) {
    if (readStorage(oldKey) === text) removeStorage(oldKey);
  }
}

/** The replays of the account's bests, on one board or on all. */
export async function bestReplays(
  progress: Progress,
  board?: string,
  onUnread?: () => void,
): Promise<Replays> {
  const account = accountOf(progress.origin.email);
  const boards = board ? [board] : Object.keys({ ...progress.bests, ...progress.variantBests });
  // Local storage is read first, so a replay that is being moved is found in one place or the other.
  const old = oldKeys()
    .filter((key) => key.account === account && boards.includes(key.board))
    .map(({ oldKey }) => v.safeParse(oldSchema, readStorage(oldKey)).output);
  const stored = await inStore('replays', 'readonly', (store) =>
    store.getAll(board ? keysUnder(account, board) : keysUnder(account)),
  ).catch(() => onUnread?.());
  const sound = [...old, ...(stored ?? [])].filter((replay) => v.is(storedSchema, replay));
  const byRun = new Map(sound.map(({ runId, at, text }) => [runId, { runId, at, text }]));
  return Object.fromEntries(
    boards.flatMap((key) => {
      const replay = byRun.get(bestOn(progress, key)?.runId ?? '');
      return replay ? [[key, replay]] : [];
    }),
  );
}

/**
 * Stores replays, and removes the beaten ones on their boards. `saved` gives the progress only if
 * it is stored: otherwise a reload would bring a beaten best back without its replay.
 */
export async function saveReplays(
  email: string,
  replays: Replays,
  saved: () => Progress | undefined,
): Promise<void> {
  const account = accountOf(email);
  try {
    await inStore('replays', 'readwrite', async (store) => {
      for (const [board, replay] of Object.entries(replays)) {
        await store.put({ version: VERSION, ...replay }, [account, board, replay.runId]);
        const keys = await store.getAllKeys(keysUnder(account, board));
        const progress = saved();
        const best = progress && bestOn(progress, board)?.runId;
        for (const key of keys) {
          if (best && Array.isArray(key) && key[2] !== best) await store.delete(key);
        }
      }
    });
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    warnUnsaved(isFull ? 'storage for this site is full' : 'this browser blocks site data');
  }
}

export async function deleteReplays(email: string): Promise<void> {
  const account = accountOf(email);
  for (const key of oldKeys()) if (key.account === account) removeStorage(key.oldKey);
  // Where IndexedDB is refused, it holds nothing to delete.
  await inStore('replays', 'readwrite', (store) => store.delete(keysUnder(account))).catch(
    () => undefined,
  );
}
