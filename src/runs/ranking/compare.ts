import type { TieBreak } from '#kit/contract/entry.ts';

/** As much of a result as decides its rank. */
export interface Ranked {
  readonly score: number;
  readonly won: boolean;
  /** Absent if it cannot fairly be compared, as with a bot's time in a game of thought. */
  readonly tieBreak?: number;
}

/**
 * The one order of results, for boards, races, medals and parties. Positive if `own` is ahead, and
 * 0 for a dead heat. Being quicker counts only between two wins, or crashing first would be best.
 */
export function leadOver(own: Ranked, other: Ranked, better: TieBreak['better']): number {
  const lead = own.score - other.score || Number(own.won) - Number(other.won);
  if (lead !== 0 || own.tieBreak === undefined || other.tieBreak === undefined) return lead;
  if (better === 'higher') return own.tieBreak - other.tieBreak;
  return own.won ? other.tieBreak - own.tieBreak : 0;
}
