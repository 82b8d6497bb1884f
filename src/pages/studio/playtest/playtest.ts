import type { RunSetup } from '#kit/contract/run.ts';
import { MINUTE, playRun, SKILL_IDS, type BotRun, type GameWithBot } from '#game/bots/bot-runs.ts';
import type { Work } from '#game/bots/time-slices.ts';

export const RUNS_PER_SKILL = 100;
/** If no novice run ends in time, this many go on for this long, to tell long from endless. */
export const OVERTIME = { runs: 5, minutes: 10 };

/** The runs of one tuning. It fills as they are played, and can be taken up again. */
export interface Batch {
  readonly name: string;
  /** Each run has a seed of its own in place of this one's. */
  readonly setup: RunSetup;
  readonly minutes: number;
  readonly runs: BotRun[];
  readonly overtime: BotRun[];
}

export function newBatch(name: string, setup: RunSetup, minutes: number): Batch {
  return { name, setup, minutes, runs: [], overtime: [] };
}

export function seeded(setup: RunSetup, index: number): RunSetup {
  return { ...setup, seed: `playtest-${index + 1}` };
}

/** Plays every batch on the same seeds, a seed at a time, so that early figures are comparable. */
export function* playtest(
  game: GameWithBot,
  batches: readonly Batch[],
  seeds = RUNS_PER_SKILL,
): Work<Batch[], Batch[]> {
  // The batches go on filling, and a report must not change once it is made.
  const report = (): Batch[] =>
    batches.map((batch) => ({ ...batch, runs: [...batch.runs], overtime: [...batch.overtime] }));
  for (let index = 0; index < seeds; index++) {
    yield report();
    for (const [place, skill] of SKILL_IDS.entries()) {
      for (const { setup, minutes, runs } of batches) {
        if (runs.length > index * SKILL_IDS.length + place) continue;
        runs.push(
          yield* playRun(game, { setup: seeded(setup, index), skill, limit: minutes * MINUTE }),
        );
      }
    }
  }
  yield report();
  const judged = batches.at(-1);
  if (!judged) return [];
  const { setup, runs, overtime } = judged;
  const anyEnded = (): boolean =>
    [...runs, ...overtime].some(({ skill, ending }) => skill === 'novice' && ending);
  while (overtime.length < OVERTIME.runs && !anyEnded()) {
    const next = seeded(setup, overtime.length);
    overtime.push(
      yield* playRun(game, { setup: next, skill: 'novice', limit: OVERTIME.minutes * MINUTE }),
    );
  }
  return report();
}
