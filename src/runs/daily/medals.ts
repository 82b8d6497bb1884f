import type { RunResult } from '#kit/contract/run.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import type { Day } from '#lib/days.ts';
import { leadOver } from '../ranking/compare';

/** A medal is stored as its place in this list, counted from 1. No medal is 0. */
export const MEDAL_NAMES = ['Bronze', 'Silver', 'Gold'] as const;

/** A score to reach and, if the medal below asks for the same score, the time to reach it in. */
export type MedalTarget = readonly [score: number, seconds?: number];

/** Bronze first. */
export type MedalTargets = readonly MedalTarget[];

/** Targets found ahead of time by `npm run medals`, by game id. */
export type MedalTable = Record<
  string,
  {
    /** Of the values and levels that the bots played on. The build drops a game that has changed. */
    readonly fingerprint: string;
    /** Classic plays the game's levels or words, so they are part of the fingerprint. */
    readonly usesLevels?: true;
    readonly days: Readonly<Record<Day, MedalTargets>>;
  }
>;

export async function shippedTargets(gameId: string, day: Day): Promise<MedalTargets | undefined> {
  const table: unknown = (await import('../medal-table.json')).default;
  return (table as MedalTable)[gameId]?.days[day];
}

export function medalFor(
  result: Pick<RunResult, 'score' | 'ticks' | 'outcome'>,
  targets: MedalTargets,
): number {
  const own = { score: result.score, won: result.outcome === 'win', tieBreak: result.ticks };
  // Only a win has a time to beat.
  const isReached = ([score, seconds]: MedalTarget): boolean => {
    const tieBreak = seconds && seconds * TICKS_PER_SECOND;
    return leadOver(own, { score, won: seconds !== undefined, tieBreak }, 'lower') >= 0;
  };
  return targets.findLastIndex(isReached) + 1;
}
