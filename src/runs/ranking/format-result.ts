import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { modeOf } from '#kit/contract/modes.ts';
import type { Ending } from '#kit/contract/run.ts';
import { formatNumber } from '#lib/format-number.ts';
import { clockText, TICKS_PER_SECOND } from '#kit/run/time.ts';

/** A run's result, or a stored best. */
interface Result {
  readonly score: number;
  readonly tieBreak: number;
  readonly timed?: boolean;
}

/** With hundredths, which tell any two ticks apart. */
export function formatTime(ticks: number): string {
  const hundredths = Math.round((100 * (ticks % TICKS_PER_SECOND)) / TICKS_PER_SECOND);
  return `${clockText(ticks)}.${String(hundredths).padStart(2, '0')}`;
}

/** The score, or for a timed run the time. */
export function formatResult({ score, tieBreak, timed }: Result): string {
  return timed ? formatTime(tieBreak) : String(score);
}

/** Follows a name: "scored 120" or "finished in 0:48.25". */
export function describeResult(result: Result): string {
  return `${result.timed ? 'finished in' : 'scored'} ${formatResult(result)}`;
}

/** Such as "Time 1:04.52" or "Moves 18". */
export function formatTieBreak(
  { game, mode }: { game: GameEntry; mode: ModeId },
  { tieBreak }: { tieBreak: number },
): string {
  const { label, unit } = modeOf(game, mode).tieBreak;
  return `${label} ${unit === 'ticks' ? formatTime(tieBreak) : formatNumber(tieBreak)}`;
}

const OUTCOMES = { loss: 'Game Over!', timeout: "Time's up!", win: 'You win!', draw: 'Draw' };

export const outcomeLine = ({ outcome, headline }: Ending): string => headline ?? OUTCOMES[outcome];
