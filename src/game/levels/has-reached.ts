import type { ChoosableLevel } from '#kit/levels/choosable.ts';
import { currentAccount } from '#account/current-account.ts';
import { fileOf } from '#account/storage/accounts.ts';
import { deviceStore } from '#device/device-store.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { isLevelOpen } from './is-level-open';

/** Whether whoever is signed in may play this level alone. A link's seed or race opens any. */
export function hasReached(
  terms: RunTerms,
  levels: readonly ChoosableLevel[],
  level: number,
): boolean {
  const owner = currentAccount();
  const stars = owner ? (fileOf(owner).read()?.levelStars ?? {}) : {};
  const reached = owner ? Object.keys(stars) : deviceStore.read().visitorLevels;
  return terms.source.kind !== 'ordinary' || isLevelOpen(terms, levels, level, stars, reached);
}
