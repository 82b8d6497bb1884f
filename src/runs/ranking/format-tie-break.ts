import type { GameEntry, ModeId } from '#kit/contract/entry.ts';
import { modeOf } from '#kit/contract/modes.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { formatNumber } from '#lib/format-number.ts';

/** With tenths, since runs that tie on score are often less than a second apart. */
function formatTicks(ticks: number): string {
  const tenths = Math.round((10 * ticks) / TICKS_PER_SECOND);
  const seconds = ((tenths % 600) / 10).toFixed(1);
  return `${Math.floor(tenths / 600)}:${seconds.padStart(4, '0')}`;
}

/** Such as "Time 1:04.5" or "Moves 18". */
export function formatTieBreak(
  { game, mode }: { game: GameEntry; mode: ModeId },
  { tieBreak }: { tieBreak: number },
): string {
  const { label, unit } = modeOf(game, mode).tieBreak;
  return `${label} ${unit === 'ticks' ? formatTicks(tieBreak) : formatNumber(tieBreak)}`;
}
