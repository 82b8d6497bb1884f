import type { GameEntry } from '#kit/contract/entry.ts';
import { modeOf } from '#kit/contract/modes.ts';
import type { FinishedRun } from '#runs/record/record.ts';
import { countingOf } from '#runs/record/counting.ts';
import { starsEarned } from '#runs/ranking/stars.ts';
import { localDay } from '#lib/days.ts';
import { DECLARED, measureRun, withUnlocks, type Declared } from './achievements';
import { isRealAttempt } from './attempt';
import { withDailyDone } from './daily';
import { COUNTER, hasEntry, withEntry } from './ledger';
import { merge } from './merge';
import { activeSeconds, payFor } from './rewards';
import type { Progress, Score } from './schema';
import { bestAt, placeOf } from './score-place';
import { compareScores } from './scores';
import type { Table } from './tables';
import { REWARDS } from './tuning';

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

function scoreOf({ record, recording, result }: FinishedRun, game: GameEntry, now: number): Score {
  return {
    runId: record.id,
    score: storable(result.score),
    tieBreak: storable(result.tieBreak),
    better: modeOf(game, recording.setup.mode).tieBreak.better,
    ...(result.timed && { timed: true }),
    at: now,
    day: localDay(now),
  };
}

/** Counts a finish as its record says. A run that is already counted changes nothing. */
export function withFinish(
  progress: Progress,
  run: FinishedRun,
  game: GameEntry,
  { writer, now }: Stamp,
  declared: Declared = DECLARED,
): Progress {
  const { record, recording, result } = run;
  const counting = countingOf(record);
  if (hasEntry(progress, record.id)) return progress;
  const { mode } = record;
  const place = placeOf(game, record, recording.setup);
  const score = scoreOf(run, game, now);
  const played = { [COUNTER.gamesPlayed]: 1, [COUNTER.plays(game.id)]: 1 };
  const lastPlayed = { [game.id]: now };
  const levelStars = starsEarned(run);
  // A mode's rating is for points, which say nothing of a run against the clock.
  const rewards = result.timed ? { ...REWARDS, games: {} } : REWARDS;
  const pay = counting.paid ? payFor(recording, score.score, rewards) : {};

  if (counting.board !== 'ranked') {
    const best = { [place.key]: score };
    return merge(
      withAmounts(progress, writer, record.id, { ...played, ...pay }),
      {
        lastPlayed,
        levelStars,
        challenges: counting.board === 'challenge' ? best : {},
        variantBests: counting.board === 'variant' ? best : {},
      },
      now,
    );
  }

  const previous = bestAt(progress, place);
  const { add, peaks } = measureRun(recording.setup, result, declared);
  const counted = withAmounts(progress, writer, record.id, {
    ...played,
    ...pay,
    ...add,
    [COUNTER.ranked(game.id)]: 1,
    [COUNTER.wins(game.id)]: Number(result.outcome === 'win'),
    [COUNTER.seconds(game.id)]: Math.round(activeSeconds(recording)),
    [COUNTER.deluxe]: Number(mode === 'deluxe'),
    [COUNTER.records]: Number(score.score > 0 && !!previous && compareScores(score, previous) < 0),
  });
  const ranked = merge(
    counted,
    {
      lastPlayed,
      levelStars,
      peaks,
      bests: { [place.key]: [score] },
      recent: { [game.id]: [{ runId: record.id, at: now, mode, score: score.score }] },
    },
    now,
  );
  const day = isRealAttempt(run) ? counting.daily : undefined;
  return withUnlocks(day ? withDailyDone(ranked, day, now) : ranked, now, declared);
}
