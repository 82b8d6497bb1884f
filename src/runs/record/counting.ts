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

/** Why a run counts for less than an ordinary one does, for the menu and the finish dialog. */
export function countingNote(run: Counted): string | undefined {
  const { board, paid } = countingOf(run);
  if (run.twoPlayer)
    return 'A two-player match counts as played, but earns no coins and is not ranked.';
  if (run.assisted)
    return 'An assisted run counts as played, but earns no coins and is not ranked.';
  if (run.source.kind === 'race')
    return 'A race is on the same course, earns no coins, and is ranked only on that seed.';
  if (board === 'challenge')
    return 'A run on a chosen seed earns no coins, and is ranked only on that seed.';
  if (board === 'variant') {
    return `This ${run.level ? 'level' : 'variant'} keeps a best score of its own${paid ? '' : ', and earns no coins'}.`;
  }
  return undefined;
}
