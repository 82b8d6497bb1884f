import { modeOf } from '../../scenes/kit/contract/modes';
import { formatNumber } from './format-number';
import type { Board } from './progress/boards';
import type { Score } from './progress/schema';

function formatTicks(ticks: number): string {
  const tenths = Math.round(ticks / 6);
  const seconds = ((tenths % 600) / 10).toFixed(1);
  return `${Math.floor(tenths / 600)}:${seconds.padStart(4, '0')}`;
}

/** Such as "Time 1:04.5" or "Moves 18". */
export function formatTieBreak({ game, mode }: Board, { tieBreak }: Score): string {
  const { label, unit } = modeOf(game, mode).tieBreak;
  return `${label} ${unit === 'ticks' ? formatTicks(tieBreak) : formatNumber(tieBreak)}`;
}
