export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

export function ticksFromMs(ms: number): number {
  return Math.round((ms * TICKS_PER_SECOND) / 1000);
}

/** Whole minutes and seconds, such as "1:05". */
export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
