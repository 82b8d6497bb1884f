import type { ChoosableLevel } from '#kit/levels/choosable.ts';
import { currentAccount } from '#account/current-account.ts';
import { fileOf } from '#account/storage/accounts.ts';
import { deviceStore } from '#device/device-store.ts';
import { levelKey } from '#runs/ranking/stars.ts';
import type { RunTerms } from '#runs/record/record.ts';

/** Whether whoever is signed in may play this level alone. A link's seed or race opens any. */
export function hasReached(
  terms: RunTerms,
  levels: readonly ChoosableLevel[],
  level: number,
): boolean {
  const owner = currentAccount();
  const stars = owner ? (fileOf(owner).read()?.levelStars ?? {}) : {};
  const reached = owner ? Object.keys(stars) : deviceStore.read().visitorLevels;
  // A later level opens those before it, and a cleared one the next, however the list has changed.
  const opens = ({ id, number }: ChoosableLevel): boolean =>
    number >= level
      ? reached.includes(levelKey(terms, id))
      : number === level - 1 && Boolean(stars[levelKey(terms, id)]);
  return terms.source.kind !== 'ordinary' || level === levels[0]?.number || levels.some(opens);
}
