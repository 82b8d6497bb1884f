import type { Measure } from '../playtest/figure';

export interface Scale {
  /** Where grid lines go, lowest first. */
  readonly marks: readonly number[];
  /** From 0, at the bottom of the chart, to 1. */
  readonly heightOf: (amount: number) => number;
}

const MOST_MARKS = 7;

/** Times and scores are logarithmic, or an expert's would flatten a novice's. */
export function scaleFor(measure: Measure, amounts: readonly number[]): Scale {
  if (measure === 'wins') return { marks: [0, 25, 50, 75, 100], heightOf: (rate) => rate / 100 };
  const [least, most] = [Math.min(...amounts), Math.max(1, ...amounts)];
  const spanning = (digits: readonly number[]): number[] => {
    const powers = Array.from({ length: 12 }, (_, power) => 10 ** power);
    const all = [0, ...powers.flatMap((power) => digits.map((digit) => digit * power))];
    const last = all.findIndex((mark) => mark >= most);
    const first = all.findLastIndex((mark) => mark <= least);
    return all.slice(Math.max(0, Math.min(first, last - 1)), last + 1);
  };
  const marks =
    [spanning([1, 2, 5]), spanning([1, 3])].find(({ length }) => length <= MOST_MARKS) ??
    spanning([1]);
  const [low, high] = [Math.log1p(marks[0] ?? 0), Math.log1p(marks.at(-1) ?? 1)];
  return { marks, heightOf: (amount) => (Math.log1p(Math.max(0, amount)) - low) / (high - low) };
}
