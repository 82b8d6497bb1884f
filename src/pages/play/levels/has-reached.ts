import { fileOf } from '../../../account/storage/accounts';
import { deviceStore } from '../../../device/device-store';
import type { RunTerms } from '../../../runs/run-record';
import { levelKey } from '../../../runs/stars';

/** Whether an account, or with '' the visitor, may play this level alone. */
export function hasReached(terms: RunTerms, level: number, owner: string): boolean {
  const reached = owner
    ? Object.keys(fileOf(owner).read()?.levelStars ?? {})
    : deviceStore.read().visitorLevels;
  return level === 1 || reached.includes(levelKey(terms, level));
}
