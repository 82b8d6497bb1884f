import type { GameEntry } from '../../../scenes/kit/contract/entry';
import { modeOf } from '../../../scenes/kit/contract/modes';
import type { FinishedRun } from '../../runs/finished-run';
import { localDay } from '../../lib/days';
import { DECLARED, measureRun, withUnlocks, type Declared } from './achievements';
import { boardOf, challengeKey } from './boards';
import { withDailyDone } from './daily';
import { COUNTER, hasEntry, withEntry } from './ledger';
import { merge } from './merge';
import { activeSeconds, payFor } from './rewards';
import type { Progress, Score } from './schema';
import { bestOn, compareScores } from './scores';
import type { Table } from './tables';

/** Who is changing the progress, and when. */
export interface Stamp {
  readonly writer: string;
  readonly now: number;
}

export function withAmounts(
  progress: Progress,
  writer: string,
  id: string,
  add: Table<number>,
): Progress {
  const ledger = withEntry(progress.ledgers[writer], id, add);
  return { ...progress, ledgers: { ...progress.ledgers, [writer]: ledger } };
}

// JSON cannot hold NaN or Infinity, and one such number would make the whole store unreadable.
const storable = (value: number): number => (Number.isFinite(value) ? value : 0);

function scoreOf({ id, recording, result }: FinishedRun, game: GameEntry, now: number): Score {
  return {
    runId: id,
    score: storable(result.score),
    tieBreak: storable(result.tieBreak),
    better: modeOf(game, recording.setup.mode).tieBreak.better,
    at: now,
    day: localDay(now),
  };
}

/** Counts a finish as its kind deserves. A run that is already counted changes nothing. */
export function withFinish(
  progress: Progress,
  run: FinishedRun,
  game: GameEntry,
  { writer, now }: Stamp,
  declared: Declared = DECLARED,
): Progress {
  if (run.kind === 'unrecorded' || hasEntry(progress, run.id)) return progress;
  const { recording, result } = run;
  const { mode, options, seed } = recording.setup;
  const board = boardOf(game, mode, options);
  const score = scoreOf(run, game, now);
  const played = { [COUNTER.gamesPlayed]: 1, [COUNTER.plays(game.id)]: 1 };
  const lastPlayed = { [game.id]: now };

  if (run.kind !== 'ordinary') {
    const challenges = run.kind === 'seeded' ? { [challengeKey(board, seed)]: score } : {};
    return merge(withAmounts(progress, writer, run.id, played), { lastPlayed, challenges });
  }

  const previous = bestOn(progress, board.key);
  const { add, peaks } = measureRun(recording.setup, result, declared);
  const counted = withAmounts(progress, writer, run.id, {
    ...played,
    ...payFor(recording, score.score),
    ...add,
    [COUNTER.ranked(game.id)]: 1,
    [COUNTER.wins(game.id)]: Number(result.outcome === 'win'),
    [COUNTER.seconds(game.id)]: Math.round(activeSeconds(recording)),
    [COUNTER.deluxe]: Number(mode === 'deluxe'),
    [COUNTER.records]: Number(score.score > 0 && !!previous && compareScores(score, previous) < 0),
  });
  const ranked = merge(counted, {
    lastPlayed,
    peaks,
    bests: { [board.key]: [score] },
    recent: { [game.id]: [{ runId: run.id, at: now, mode, score: score.score }] },
  });
  return withUnlocks(run.daily ? withDailyDone(ranked, run.daily) : ranked, now, declared);
}
