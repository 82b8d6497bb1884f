import { clockText, TICKS_PER_SECOND } from '#kit/run/time.ts';
import type { BotRun } from '#game/bots/bot-runs.ts';
import { LIMIT_MINUTES } from './run-log';

const MOST_BINS = 7;
const QUICK_LOSS_SECONDS = 5;
const SECOND_STEPS = [1, 2, 5, 10, 15, 30, 60, 120];

/** One line of a histogram: the runs of each side that fall in it. */
export interface Bin {
  readonly label: string;
  readonly sides: readonly (readonly BotRun[])[];
}

type Sides = Bin['sides'];

function binOf(sides: Sides, label: string, holds: (run: BotRun) => boolean): Bin {
  return { label, sides: sides.map((runs) => runs.filter(holds)) };
}

/** Bins of one round width that every side shares. `measure` gives whole numbers. */
function histogram(
  sides: Sides,
  measure: (run: BotRun) => number,
  widths: readonly number[],
  show: (amount: number) => string,
): Bin[] {
  const amounts = sides.flat().map(measure);
  if (amounts.length === 0) return [];
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  if (least === most) return [binOf(sides, show(least), () => true)];
  const count = (size: number): number => Math.floor(most / size) - Math.floor(least / size) + 1;
  const width = widths.find((size) => count(size) <= MOST_BINS) ?? most - least + 1;
  return Array.from({ length: count(width) }, (_, index) => {
    const from = (Math.floor(least / width) + index) * width;
    const to = from + width - 1;
    const label = from === to ? show(from) : `${show(from)}–${show(to)}`;
    return binOf(sides, label, (run) => measure(run) >= from && measure(run) <= to);
  });
}

export function scoreBins(sides: Sides): Bin[] {
  const widths = Array.from({ length: 12 }, (_, power) => [1, 2, 5].map((n) => n * 10 ** power));
  return histogram(sides, ({ score }) => score, widths.flat(), String);
}

export function timeBins(sides: Sides): Bin[] {
  const bins = histogram(
    sides.map((runs) => runs.filter(({ ending }) => ending)),
    ({ ticks }) => Math.floor(ticks / TICKS_PER_SECOND),
    SECOND_STEPS,
    (seconds) => clockText(seconds * TICKS_PER_SECOND),
  );
  const beyond = binOf(sides, 'Past the limit', ({ ending }) => !ending);
  return beyond.sides.flat().length > 0 ? [...bins, beyond] : bins;
}

export function reasonOf({ ending }: BotRun): string {
  return ending?.reason ?? 'Still playing';
}

/** The commonest ending first. */
export function endingBins(sides: Sides): Bin[] {
  return [...new Set(sides.flat().map(reasonOf))]
    .map((reason) => binOf(sides, reason, (run) => reasonOf(run) === reason))
    .sort((one, other) => other.sides.flat().length - one.sides.flat().length);
}

/** What a designer must hear about the runs of a whole playtest. */
export function warningsFor(runs: readonly BotRun[]): string[] {
  const best = runs.filter(({ skill }) => skill === 'expert');
  const isQuickLoss = ({ ending, ticks }: BotRun): boolean =>
    ending?.outcome === 'loss' && ticks < QUICK_LOSS_SECONDS * TICKS_PER_SECOND;
  const warnings: string[] = [];
  if (best.every(({ score }) => score <= 0)) {
    warnings.push(
      `The best bot cannot score: it got no points in any of ${best.length} runs. A person may not be able to either.`,
    );
  } else if (best.every(isQuickLoss)) {
    warnings.push(
      `The best bot lost every run within ${QUICK_LOSS_SECONDS} seconds. A person may not last longer.`,
    );
  }
  if (!runs.some(({ skill, ending }) => skill === 'novice' && ending)) {
    warnings.push(
      `Runs may never end: every novice run was still going after ${LIMIT_MINUTES} minutes.`,
    );
  }
  return warnings;
}
