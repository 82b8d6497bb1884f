import type { GameEntry } from '#kit/contract/entry.ts';
import { modeOf } from '#kit/contract/modes.ts';
import { placeOf } from '#account/progress/scores.ts';
import { visitRuns } from '#account/visit.ts';
import { leadOver } from '#runs/ranking/compare.ts';
import { formatResult } from '#runs/ranking/format-result.ts';
import { countingOf } from '#runs/record/counting.ts';
import type { Finish } from '../run/credit';
import { againstBest, gainOver, type Standing } from './against-best';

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
  const { tieBreak } = modeOf(game, record.mode);
  return againstBest(result, Boolean(report.newBest), report.previousBest, tieBreak);
}
