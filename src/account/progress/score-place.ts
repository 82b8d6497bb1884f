import type { GameEntry } from '#kit/contract/entry.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import { countingOf, type Counting } from '#runs/record/counting.ts';
import type { RunSummary, RunTerms } from '#runs/record/record.ts';
import { variantKey } from '#runs/record/slot.ts';
import { boardOf, challengeKey } from './boards';
import { preferPast } from './clock';
import type { Progress, Score } from './schema';
import { bestOn, recordsOf } from './scores';

/** Where an account keeps the best of some sort of run. Keys are stored, so they never change. */
export interface ScorePlace {
  readonly board: NonNullable<Counting['board']>;
  readonly key: string;
}

/** The place that a run is measured against, even if it is assisted and so cannot take it. */
export function placeOf(
  game: GameEntry,
  record: RunTerms & Pick<RunSummary, 'customRules'>,
  { options, seed }: RunSetup,
): ScorePlace {
  const { customRules } = record;
  const { board = 'ranked' } = countingOf({ ...record, assisted: false });
  const own = boardOf(game, record.mode, options);
  if (board === 'challenge') {
    const key = challengeKey(own, seed) + variantKey({ level: record.level });
    return { board, key: customRules ? `${key}~${customRules}` : key };
  }
  const suffix = variantKey(record);
  return { board: suffix ? 'variant' : board, key: own.key + suffix };
}

export function bestAt(progress: Progress, { board, key }: ScorePlace): Score | undefined {
  if (board === 'ranked') return bestOn(progress, key);
  const bests = board === 'variant' ? progress.variantBests : progress.challenges;
  return preferPast(recordsOf(bests[key]))[0];
}
