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
