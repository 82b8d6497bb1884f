import { addDesigns, newDesigns } from '#variants/designs-file.ts';
import { SITE_NAME } from '#lib/site.ts';
import { withUnlocks } from '../progress/achievements';
import { userOf, withoutDebt } from '../progress/derive';
import { merge } from '../progress/merge';
import type { Progress } from '../progress/schema';
import { bestOn, totalScore } from '../progress/scores';
import { canonical, sum } from '../progress/tables';
import { isFromNewerVersion } from '../storage/account-file';
import { changeProgress, fileOf, progressOf, savedProgress } from '../storage/accounts';
import { bestReplays, boardKeyOf, saveReplays, type Replays } from '../storage/replays';
import { accountOf, type User } from '../user';
import { BackupError, type Backup } from './format';

export interface Difference {
  readonly label: string;
  /** Absent when the account is new to this device. */
  readonly before?: string | number;
  readonly after: string | number;
}

/** What importing a backup would do. */
export interface ImportPlan {
  readonly owner: User;
  /** A backup only ever goes into the account that it came from. */
  readonly account: 'yours' | 'other' | 'new';
  readonly differences: readonly Difference[];
  readonly newBests: number;
  readonly newReplays: number;
  readonly newDesigns: number;
  readonly changesAnything: boolean;
}

const FIGURES: Readonly<Record<string, (user: User, progress: Progress) => string | number>> = {
  Username: (user) => user.username,
  Level: (user) => user.level,
  Coins: (user) => user.coins,
  'Games Played': (user) => user.gamesPlayed,
  'Highest Score': (user) => user.highestScore,
  'Total Score': (_, progress) => totalScore(progress),
  Achievements: (user) => user.achievements.length,
  'Avatars bought': (_, progress) => Object.keys(progress.purchases).length,
  'Daily challenges': (_, { daily }) => sum(Object.values(daily).map(({ days }) => days.length)),
};

/** Totals from two devices may reach a goal that neither did alone. */
const combine = (progress: Progress, backup: Backup, now: number): Progress =>
  withUnlocks(withoutDebt(merge(progress, backup.progress)), now);

function currentProgress(backup: Backup, user: User | null): Progress | undefined {
  const { email } = backup.progress.origin;
  if (isFromNewerVersion(email)) {
    throw new BackupError(
      `This account was saved here by a newer ${SITE_NAME}. Reload the page first.`,
    );
  }
  if (user && accountOf(email) === accountOf(user.email)) return progressOf(user);
  return fileOf(email).read() ?? undefined;
}

/** The backup's replays of the runs that are bests in `progress`. */
function replaysFor(progress: Progress, backup: Backup): Replays {
  return Object.fromEntries(
    Object.entries(backup.replays)
      .map(([name, replay]) => [boardKeyOf(name), replay] as const)
      .filter(([board, { runId }]) => bestOn(progress, board)?.runId === runId),
  );
}

/** `user` is whoever is signed in, if anyone. */
export async function planImport(backup: Backup, user: User | null): Promise<ImportPlan> {
  const before = currentProgress(backup, user);
  const after = combine(before ?? backup.progress, backup, Date.now());
  const owner = userOf(after);
  const kept = await bestReplays(after);
  const newReplays = Object.keys(replaysFor(after, backup)).filter((key) => !kept[key]).length;
  const designs = await newDesigns(backup.designs);
  const known = user && accountOf(owner.email) === accountOf(user.email) ? 'yours' : 'other';
  return {
    owner,
    account: before ? known : 'new',
    differences: Object.entries(FIGURES)
      .map(([label, figure]) => ({
        label,
        before: before && figure(userOf(before), before),
        after: figure(owner, after),
      }))
      .filter((row) => row.before !== row.after),
    newBests: Object.keys(after.bests).filter(
      (key) => bestOn(after, key)?.runId !== (before && bestOn(before, key)?.runId),
    ).length,
    newReplays,
    newDesigns: designs.length,
    changesAnything:
      !before ||
      newReplays + designs.length > 0 ||
      canonical(after) !== canonical(merge(before, before)),
  };
}

/** Says whether the result was saved, or only lasts as long as the tab. */
export async function importBackup(backup: Backup, user: User | null): Promise<boolean> {
  const start = currentProgress(backup, user) ?? backup.progress;
  const saved = changeProgress(start, (progress, { now }) => combine(progress, backup, now));
  const { email } = start.origin;
  const replays = replaysFor(fileOf(email).read() ?? start, backup);
  await saveReplays(email, replays, () => savedProgress(email));
  return (await addDesigns(backup.designs)) && saved;
}
