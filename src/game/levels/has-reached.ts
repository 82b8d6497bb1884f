import type { ChoosableLevel } from '#kit/levels/choosable.ts';
import { currentAccount } from '#account/current-account.ts';
import { fileOf } from '#account/storage/accounts.ts';
import { deviceStore } from '#device/device-store.ts';
import type { RunTerms } from '#runs/record/record.ts';
import type { Stars } from '#runs/ranking/stars.ts';
import { firstUncleared, isLevelOpen } from './is-level-open';

/** The stars of whoever is signed in, and the keys of the levels that they have reached. */
function ownLevels(): [stars: Readonly<Record<string, Stars>>, reached: readonly string[]] {
  const owner = currentAccount();
  const stars = owner ? (fileOf(owner).read()?.levelStars ?? {}) : {};
  return [stars, owner ? Object.keys(stars) : deviceStore.read().visitorLevels];
}

/** Whether whoever is signed in may play this level alone. A link's seed or race opens any. */
export function hasReached(
  terms: RunTerms,
  levels: readonly ChoosableLevel[],
  level: number,
): boolean {
  return terms.source.kind !== 'ordinary' || isLevelOpen(terms, levels, level, ...ownLevels());
}

export function ownFirstUncleared(terms: RunTerms, levels: readonly ChoosableLevel[]): number {
  return firstUncleared(terms, levels, ...ownLevels());
}
