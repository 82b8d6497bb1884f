import { fileOf } from '#account/storage/accounts.ts';
import { deviceStore } from '#device/device-store.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { levelKey } from '#runs/ranking/stars.ts';

/** Whether an account, or with '' the visitor, may play this level alone. */
export function hasReached(terms: RunTerms, level: number, owner: string): boolean {
  const reached = owner
    ? Object.keys(fileOf(owner).read()?.levelStars ?? {})
    : deviceStore.read().visitorLevels;
  // A later level opens those before it, since a new account may have begun with a visitor's run of one.
  return (
    level === 1 ||
    reached.some((key) => {
      const number = Number(key.split(':').at(-1));
      return number >= level && key === levelKey(terms, number);
    })
  );
}
