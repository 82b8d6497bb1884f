import type { GameEntry, ModeId } from '../../scenes/kit/contract/entry';
import { modeOf } from '../../scenes/kit/contract/modes';
import { TICKS_PER_SECOND } from '../../scenes/kit/run/time';
import { formatNumber } from '../lib/format-number';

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
