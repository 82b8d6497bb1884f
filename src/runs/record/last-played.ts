import * as v from 'valibot';
import { MODE_IDS } from '#kit/contract/entry.ts';
import { removeStorage } from '#device/storage.ts';
import { storedValue } from '#device/stored-value.ts';
import { versionedFormat } from '#device/versioned-format.ts';
import type { RunSummary } from './record';
import { variantSchema } from './schema';

const KEY = 'gamebar_last_played';

const playedSchema = v.object({
  owner: v.string(),
  gameId: v.string(),
  mode: v.picklist(MODE_IDS),
  variant: v.optional(variantSchema),
});

/** How an account, or with '' the visitor, last played a game. */
export type Played = v.InferOutput<typeof playedSchema>;

/** For each owner and game, the last standard run and the last variant. The latest is first. */
export const lastPlayedStore = storedValue(
  KEY,
  versionedFormat(1, { games: v.optional(v.array(playedSchema), []) }),
);

function replace(isOld: (played: Played) => boolean, latest: Played[]): void {
  lastPlayedStore.update((stored) => ({
    ...stored,
    games: [...latest, ...stored.games.filter((played) => !isOld(played))],
  }));
}

export function rememberPlayed({ owner, gameId, mode, variant }: RunSummary): void {
  // A variant that came in a rival's replay has no address of its own.
  const canOpen = variant?.shipped || variant?.code;
  const latest = { owner, gameId, mode, variant: canOpen ? variant : undefined };
  const isOld = (played: Played): boolean =>
    played.owner === owner && played.gameId === gameId && !played.variant === !latest.variant;
  replace(isOld, [latest]);
}

export function forgetPlayed(owner: string): void {
  replace((played) => played.owner === owner, []);
  if (lastPlayedStore.read().games.length === 0) removeStorage(KEY);
}
