import type { TieBreak } from '#kit/contract/entry.ts';
import type { RunResult } from '#kit/contract/run.ts';
import { formatNumber } from '#lib/format-number.ts';
import { formatResult, formatTime } from '#runs/ranking/format-result.ts';

/** How a result stands against the player's best on the same board. */
export interface Standing {
  /** Set if it is a best to celebrate. */
  readonly cheer?: string;
  readonly line?: string;
}

interface Best {
  readonly score: number;
  readonly tieBreak: number;
  readonly won?: boolean;
  readonly timed?: boolean;
}

export function gainOver(best: Best, result: RunResult): string {
  if (best.timed) return `Down from ${formatResult(best)}`;
  if (result.timed) return 'Your first finish';
  return best.score === result.score ? 'On the tie-break' : `Up from ${formatNumber(best.score)}`;
}

function gapTo(best: Best, result: RunResult, { unit, better }: TieBreak): string {
  if (result.unfinished || best.timed !== result.timed) return `Your best is ${formatResult(best)}`;
  if (best.score > result.score)
    return `${formatNumber(best.score - result.score)} short of your best`;
  const behind = result.tieBreak - best.tieBreak;
  const isSlower = result.outcome === 'win' && unit === 'ticks' && better === 'lower' && behind > 0;
  return isSlower ? `${formatTime(behind)} behind your best` : 'Level with your best score';
}

/** `best` is the one from before this result. */
export function againstBest(
  result: RunResult,
  isNewBest: boolean,
  best: Best | undefined,
  tieBreak: TieBreak,
): Standing {
  if (isNewBest && result.score > 0)
    return { cheer: 'New best!', line: best && gainOver(best, result) };
  return best?.score ? { line: gapTo(best, result, tieBreak) } : {};
}
