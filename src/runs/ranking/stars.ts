import type { LevelResult, RunSetup } from '#kit/contract/run.ts';
import { clockText } from '#kit/run/time.ts';
import { levelIdOf } from '#kit/levels/ids.ts';
import type { FinishedRun, RunSummary, RunTerms } from '../record/record';
import { variantKey } from '../record/slot';

/** A level's stars, as a sum of its goals' bits. 0 is a level that has only been reached. */
export type Stars = number;

/** The star for clearing it. A level with a goal can earn the others on the way there. */
export const CLEARED = 1;

interface StarRule {
  /** It is stored, so it never changes. */
  readonly bit: number;
  readonly text: (par: number) => string;
  readonly isMet: (level: LevelResult) => boolean;
}

/** The stars of a level that its game clears. One with a goal has the same bits. */
export const STARS: readonly StarRule[] = [
  { bit: CLEARED, text: () => 'Clear it', isMet: () => true },
  { bit: 2, text: () => 'Lose no life', isMet: ({ livesLost }) => livesLost === 0 },
  { bit: 4, text: (par) => `Within ${clockText(par)}`, isMet: ({ ticks, par }) => ticks <= par },
];

export function starsOf(level: LevelResult): Stars {
  const met = STARS.filter(({ isMet }) => level.cleared && isMet(level));
  return level.stars ?? met.reduce((stars, { bit }) => stars | bit, 0);
}

export const countStars = (stars: Stars): number => STARS.filter(({ bit }) => stars & bit).length;

/** Such as `snake/deluxe+variant:easy+level:3`. It is stored, so it never changes. */
export function levelKey({ gameId, mode, variant }: RunTerms, levelId: string): string {
  return `${gameId}/${mode}${variantKey({ variant, levelId })}`;
}

/**
 * A link's seed or rival could be practised, or be on other values, so it earns no stars. A seed that
 * comes with someone's own variant is part of their design.
 */
export const reachesLevels = ({ source, variant }: RunTerms): boolean =>
  source.kind === 'ordinary' || (source.kind === 'seed' && variant?.shipped === false);

/** By level key. Clearing a level reaches the next. An assisted run reaches levels, without stars. */
export function starsFor(
  record: RunSummary,
  { levels }: RunSetup,
  results: readonly LevelResult[] = [],
): Record<string, Stars> {
  // A run that was rebuilt from its replay has its one level, without the id.
  const keyOf = (number: number): string =>
    levelKey(record, (number === record.level && record.levelId) || levelIdOf(levels, number));
  const earned: Record<string, Stars> = {};
  for (const level of reachesLevels(record) ? results : []) {
    earned[keyOf(level.number)] = record.assisted ? 0 : starsOf(level);
    if (level.cleared) earned[keyOf(level.number + 1)] ??= 0;
  }
  return earned;
}

export const starsEarned = ({ record, recording, result }: FinishedRun): Record<string, Stars> =>
  starsFor(record, recording.setup, result.levels);
