import type { Achievement } from '#kit/contract/achievement.ts';
import type { Options } from '#kit/contract/entry.ts';
import type { RunResult, RunSetup } from '#kit/contract/run.ts';
import { userOf } from './derive';
import { COUNTER, total } from './ledger';
import { PORTAL_ACHIEVEMENTS, type PortalAchievement } from './portal-achievements';
import type { Progress } from './schema';
import type { Table } from './tables';
import { REWARDS } from './rewards';

/** Any achievement, a game's own or the portal's. */
export interface ListedAchievement extends Omit<PortalAchievement, 'id'> {
  /** `snake/long-tail` for a game's own, `/first-win` for the portal's. */
  readonly key: string;
  readonly gameId?: string;
}

/** Each game's achievements, by game id. */
export type Declared = ReadonlyMap<string, readonly Achievement[]>;

const files = import.meta.glob<readonly Achievement[]>('../../../scenes/*/achievements.ts', {
  eager: true,
  import: 'default',
});

export const DECLARED: Declared = new Map(
  Object.entries(files).map(([path, list]) => [path.split('/').at(-2) ?? path, list]),
);

export function allAchievements(declared: Declared = DECLARED): ListedAchievement[] {
  const ofGames = [...declared].flatMap(([gameId, list]) =>
    list.map(({ id, name, description, goal, over }): ListedAchievement => {
      const key = `${gameId}/${id}`;
      const reached = (progress: Progress): number =>
        over === 'best' ? (progress.peaks[key] ?? 0) : total(progress, COUNTER.achievement(key));
      return { key, gameId, name, description, goal, reached };
    }),
  );
  return [
    ...PORTAL_ACHIEVEMENTS.map(({ id, ...rest }) => ({ key: `/${id}`, ...rest })),
    ...ofGames,
  ];
}

/** A fault in one game's achievement must not cost the player the score. */
function measure(achievement: Achievement, result: RunResult, options: Options): number {
  try {
    return achievement.measure(result, options);
  } catch (error) {
    console.error(error);
    return 0;
  }
}

/** How far one run goes: amounts to add to counters, and peaks to keep if they are higher. */
export function measureRun(
  { gameId, mode, options }: RunSetup,
  result: RunResult,
  declared: Declared,
): { add: Table<number>; peaks: Table<number> } {
  const add: Table<number> = {};
  const peaks: Table<number> = {};
  for (const achievement of declared.get(gameId) ?? []) {
    if ((achievement.mode ?? mode) !== mode) continue;
    const amount = measure(achievement, result, options);
    if (!Number.isFinite(amount) || amount <= 0) continue;
    const key = `${gameId}/${achievement.id}`;
    if (achievement.over === 'best') peaks[key] = amount;
    else add[COUNTER.achievement(key)] = amount;
  }
  return { add, peaks };
}

/** A name that the account began with, as the mock profile does, counts as unlocked. */
export function lockedAchievements(
  progress: Progress,
  declared: Declared = DECLARED,
): ListedAchievement[] {
  const held = new Set(userOf(progress).achievements);
  return allAchievements(declared).filter(
    ({ key, name }) => !progress.unlocked[key] && !held.has(name),
  );
}

export function withUnlocks(
  progress: Progress,
  now: number,
  declared: Declared = DECLARED,
): Progress {
  const earned = lockedAchievements(progress, declared)
    .filter(({ reached, goal }) => reached(progress, now) >= goal)
    .map(({ key, name }) => [key, { name, at: now, ...REWARDS.achievement }] as const);
  return { ...progress, unlocked: { ...progress.unlocked, ...Object.fromEntries(earned) } };
}
