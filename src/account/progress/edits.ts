import { lookUrl, priceOf } from '../avatar/looks';
import type { UserChanges } from '../user';
import { withUnlocks } from './achievements';
import { balanceOf, userOf, xpOf } from './derive';
import { withAmounts, type Stamp } from './finish';
import { COUNTER } from './ledger';
import { xpAtLevel } from './rewards';
import type { Progress } from './schema';

/** Progress whose user record has the given fields. What play has earned stays earned. */
export function withChanges(progress: Progress, changes: UserChanges, stamp: Stamp): Progress {
  const { coins, level, gamesPlayed, ...details } = changes;
  const given = Object.entries<unknown>(details).filter(([, value]) => value !== undefined);
  // It must outrank the edit that it replaces, even if the clock was put back.
  const at = Math.max(stamp.now, progress.edits.at + 1);
  const edited = {
    ...progress,
    edits: { at, fields: { ...progress.edits.fields, ...Object.fromEntries(given) } },
  };
  const user = userOf(progress);
  const add = {
    [COUNTER.coins]: coins === undefined ? 0 : coins - balanceOf(progress),
    [COUNTER.xp]:
      level === undefined || level === user.level ? 0 : xpAtLevel(level) - xpOf(progress),
    [COUNTER.gamesPlayed]: (gamesPlayed ?? user.gamesPlayed) - user.gamesPlayed,
  };
  const changesCounters = Object.values(add).some(Boolean);
  return changesCounters ? withAmounts(edited, stamp.writer, `edit-${at}`, add) : edited;
}

/** The coins that wearing this look would take: nothing if it is free or already bought. */
export function costOf(progress: Progress, lookId: string): number {
  return lookId in progress.purchases ? 0 : priceOf(lookId);
}

/** Wears a look, buying it first if need be. Without enough coins, nothing changes. */
export function withLook(progress: Progress, lookId: string, stamp: Stamp): Progress {
  const { coins, username } = userOf(progress);
  const cost = costOf(progress, lookId);
  if (cost > coins) return progress;
  const purchases = cost > 0 ? { ...progress.purchases, [lookId]: cost } : progress.purchases;
  const worn = withChanges(
    { ...progress, purchases },
    { avatar: lookUrl(lookId, username) },
    stamp,
  );
  return withUnlocks(worn, stamp.now);
}
