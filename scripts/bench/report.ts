import type { Rig } from './rig';

export const FRAME_MS = 1000 / 60;

export interface Row {
  readonly name: string;
  readonly value: number;
  readonly unit: string;
  readonly baseline?: number;
  /** The most that passes: of the ratio if there is a baseline, else of the value. */
  readonly limit?: number;
  readonly note?: string;
}

export interface Plan {
  /** How often each timing is repeated. */
  readonly runs: number;
  readonly games: readonly string[];
}

export type Measure = (rig: Rig, plan: Plan) => Promise<Row[]>;

/** By nearest rank. */
export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export function median(values: readonly number[]): number {
  const negated = values.map((value) => -value);
  return (percentile(values, 0.5) - percentile(negated, 0.5)) / 2;
}

export const figure = (value: number): string =>
  String(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

export const spread = (values: readonly number[]): string =>
  `${figure(Math.min(...values))} to ${figure(Math.max(...values))}`;

/** The row for the case with the highest median, with the median of all cases beside it. */
export function worstOf(cases: ReadonlyMap<string, number[]>): Pick<Row, 'value' | 'note'> {
  const medians = [...cases].map(([name, values]) => ({ name, value: median(values) }));
  const worst = medians.reduce((a, b) => (b.value > a.value ? b : a));
  const typical = figure(median(medians.map(({ value }) => value)));
  return { value: worst.value, note: `worst of ${cases.size}: ${worst.name}; median ${typical}` };
}

/** A figure that could not be taken is NaN, which misses any target. */
export function misses({ value, baseline = 1, limit }: Row): boolean {
  return limit !== undefined && !(value / baseline <= limit);
}

function cellsOf(row: Row): string[] {
  const { name, value, unit, baseline, limit, note = '' } = row;
  const amount = (number: number): string => `${figure(number)} ${unit}`.trim();
  const isRatio = baseline !== undefined;
  return [
    name,
    amount(value),
    isRatio ? amount(baseline) : '',
    isRatio ? `${(value / baseline).toFixed(2)}×` : '',
    limit === undefined ? '' : `≤ ${isRatio ? `${limit}×` : amount(limit)}`,
    limit === undefined ? '' : misses(row) ? 'MISSED' : 'ok',
    note,
  ];
}

export function table(rows: readonly Row[]): string {
  const head = ['Measure', 'GameBAR', 'Baseline', 'Ratio', 'Target', 'Verdict', ''];
  const lines = [head, ...rows.map(cellsOf)];
  const widths = head.map((_, at) => Math.max(...lines.map((cells) => cells[at]?.length ?? 0)));
  const pad = (cell: string, at: number): string => cell.padEnd(widths[at] ?? 0);
  return lines.map((cells) => cells.map(pad).join('  ').trimEnd()).join('\n');
}
