import type { GameEntry, TieBreak } from '#kit/contract/entry.ts';
import { modeOf } from '#kit/contract/modes.ts';
import type { RunResult } from '#kit/contract/run.ts';
import { placeOf } from '#account/progress/scores.ts';
import { visitRuns } from '#account/visit.ts';
import { formatNumber } from '#lib/format-number.ts';
import { leadOver } from '#runs/ranking/compare.ts';
import { formatResult, formatTime } from '#runs/ranking/format-result.ts';
import { countingOf } from '#runs/record/counting.ts';
import type { Finish } from '../run/credit';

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

function gainOver(best: Best, result: RunResult): string {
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

function visitStanding(game: GameEntry, { record, recording, result }: Finish): Standing {
  const { better } = modeOf(game, record.mode).tieBreak;
  const { key } = placeOf(game, record, recording.setup);
  const [best] = visitRuns()
    .filter((run) => run.board === key && run.record.id !== record.id && !run.result.unfinished)
    .map((run) => ({ ...run.result, won: run.result.outcome === 'win' }))
    .sort((one, other) => leadOver(other, one, better));
  const counts = !result.unfinished && result.score > 0;
  if (!best || best.score === 0) return counts ? { line: 'Best this visit' } : {};
  return counts && leadOver({ ...result, won: result.outcome === 'win' }, best, better) > 0
    ? { cheer: 'Best this visit!', line: gainOver(best, result) }
    : { line: `Best this visit: ${formatResult(best)}` };
}

export function standingOf(game: GameEntry, finish: Finish): Standing {
  const { record, result, report } = finish;
  if (!countingOf(record).board) return {};
  if (!record.owner) return visitStanding(game, finish);
  if (!report || report.repeat) return {};
  const { newBest, previousBest: best } = report;
  if (newBest && result.score > 0)
    return { cheer: 'New best!', line: best && gainOver(best, result) };
  return best?.score ? { line: gapTo(best, result, modeOf(game, record.mode).tieBreak) } : {};
}
