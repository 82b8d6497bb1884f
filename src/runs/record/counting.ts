import type { Day } from '#lib/days.ts';
import type { RunTerms } from './record';

/** What a finish counts for, besides having been played. */
export interface Counting {
  /** Coins and experience. */
  readonly paid: boolean;
  /** Where its score goes: `variant` is the own board of a variant or a level. Only a ranked run counts toward achievements. */
  readonly board?: 'ranked' | 'variant' | 'challenge';
  /** The date whose daily challenge it completes. */
  readonly daily?: Day;
}

const PLAYED: Counting = { paid: false };
const RANKED: Counting = { paid: true, board: 'ranked' };

export type Counted = RunTerms & { readonly assisted: boolean };

export function countingOf({ source, variant, level, twoPlayer, assisted }: Counted): Counting {
  if (assisted || twoPlayer || source.kind === 'party') return PLAYED;
  const isStandard = !variant && !level;
  if (source.kind === 'ordinary') {
    return isStandard ? RANKED : { paid: variant?.shipped ?? true, board: 'variant' };
  }
  if (source.kind === 'daily' && !source.late && isStandard)
    return { ...RANKED, daily: source.day };
  return { ...PLAYED, board: 'challenge' };
}

/** Why a run counts for less than an ordinary one does. A visitor has no coins or bests to be told of. */
export function countingNote(run: Counted, isVisitor = false): string | undefined {
  const { board, paid } = countingOf(run);
  if (run.twoPlayer) return 'A two-player match earns no coins or rank.';
  if (run.assisted) return 'An assisted run earns no coins or rank.';
  if (isVisitor) return board === 'challenge' ? 'Everyone gets the same course.' : undefined;
  if (run.source.kind === 'race') return 'A race earns no coins, and is ranked only on that seed.';
  if (board === 'challenge') return 'This run earns no coins, and is ranked only on that seed.';
  if (board !== 'variant') return undefined;
  if (!paid) return 'This variant keeps a best score of its own, and earns no coins.';
  return run.level
    ? 'This level keeps a best score of its own.'
    : 'This variant keeps a best score of its own.';
}
