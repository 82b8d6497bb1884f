import type { ModeId } from '../contract/entry';

/**
 * One count and the number that it must reach: `{ "score": 500 }`, `{ "seconds": 30 }`, or one of
 * the game's feats, such as `{ "pipes": 10 }`.
 */
export type Goal = Readonly<Record<string, number>>;

export const MAX_TARGET = 1_000_000;

/** Only a star can ask for these: at most so many seconds taken, or lives lost. */
export const LIMITS: readonly string[] = ['within', 'livesLost'];

/** Something that a scene counts with `countFeat` or `peakFeat`, in a player's words. */
export interface Feat {
  /** Such as "Pipes". */
  readonly label: string;
  /** A goal of one, such as "Pass a pipe". Without it, `many` is used. */
  readonly one?: string;
  /** Any other goal, with # for its number, such as "Pass # pipes". */
  readonly many: string;
  /** The number that a new goal starts at, if not 10. */
  readonly usual?: number;
  /** The least that the game can count at or above a target, if it skips numbers. */
  readonly roundUp?: (target: number) => number;
  readonly only?: ModeId;
}

/** The default export of a game's `feats.ts`: what a level's goal may ask for, by the feat's name. */
export type Feats = Readonly<Record<string, Feat>>;

export const partsOfGoal = (goal: Goal): [count: string, target: number] =>
  Object.entries(goal)[0] as [string, number];

/**
 * What earns the two stars besides the goal's own. Unless a level says, they lie a third and two
 * thirds of the way, so whoever can clear it can earn all three.
 */
export function starGoalsOf(goal: Goal, own?: readonly Goal[]): readonly Goal[] {
  const [count, target] = partsOfGoal(goal);
  return own ?? [1, 2].map((thirds) => ({ [count]: Math.ceil((target * thirds) / 3) }));
}
