import { modeOf } from '#kit/contract/modes.ts';
import { leadOver, type Ranked } from '#runs/ranking/compare.ts';
import type { VerifiedRun } from './check-link';

export interface Entry {
  readonly run: VerifiedRun;
  readonly source: string;
}

export interface Row extends Entry {
  /** Every name that the run was sent under. */
  readonly names: readonly string[];
  readonly assisted: boolean;
  /** From 1, and shared by equals. Absent in a table whose runs are each on a course of their own. */
  readonly place?: number;
}

export interface Table {
  readonly key: string;
  readonly rows: readonly [Row, ...Row[]];
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

const rankedOf = ({ run: { result } }: Entry): Ranked => ({
  ...result,
  won: result.outcome === 'win',
});

function lead(one: Entry, other: Entry): number {
  const { game, recording } = one.run;
  const { better } = modeOf(game, recording.setup.mode).tieBreak;
  return leadOver(rankedOf(one), rankedOf(other), better);
}

/** The same input on the same course is one run, whatever name or colours it was sent with. */
function countOnce(entries: readonly Entry[]): Row[] {
  const playOf = ({ run: { rules, recording } }: Entry): string =>
    JSON.stringify([rules, recording.setup.seed, recording.log.input]);
  return grouped(entries, playOf).map((copies) => ({
    ...copies[0],
    names: [...new Set(copies.flatMap(({ run }) => run.name ?? []))],
    assisted: copies.some(({ run }) => run.assisted),
  }));
}

const courseKey = ({ run }: Entry): string => JSON.stringify([run.rules, run.course]);

function tableOf(rows: [Row, ...Row[]], isRanked: boolean): Table {
  rows.sort((one, other) => lead(other, one));
  if (!isRanked) return { key: rows[0].run.rules, rows };
  const placed = rows.map((row) => ({
    ...row,
    place: 1 + rows.findIndex((other) => lead(other, row) === 0),
  }));
  return { key: courseKey(rows[0]), rows: placed as [Row, ...Row[]] };
}

/** A table for each course, the fullest first. Runs that share rules but no course are listed last. */
export function rankRuns(entries: readonly Entry[]): Table[] {
  const courses = grouped(countOnce(entries), courseKey);
  const shared = courses.filter(({ length }) => length > 1);
  const alone = courses.filter(({ length }) => length === 1).flat();
  return [
    ...shared.sort((one, other) => other.length - one.length).map((rows) => tableOf(rows, true)),
    ...grouped(alone, ({ run }) => run.rules).map((rows) => tableOf(rows, rows.length === 1)),
  ];
}
