import type { Ledger, LedgerEntry, Progress } from './schema';
import { firstBy, mergeTables, strictly, uniqueBy, type Table } from './tables';

// A writer is one browser's copy of one account. Its tabs share the writer's ledger: they may both
// add an entry at once, and both survive, because recent entries merge as a set.

const OPEN_ENTRIES = 40;
const REMEMBERED_IDS = 400;

const EMPTY: Ledger = { folded: 0, totals: {}, foldedIds: [], entries: [] };

/** The names of the counters. They are stored, so they never change. */
export const COUNTER = {
  coins: 'coins',
  xp: 'xp',
  gamesPlayed: 'gamesPlayed',
  records: 'records',
  deluxe: 'deluxe',
  /** By game id, or by `playsKey`. */
  plays: (key: string) => `plays:${key}`,
  ranked: (gameId: string) => `ranked:${gameId}`,
  wins: (gameId: string) => `wins:${gameId}`,
  seconds: (gameId: string) => `seconds:${gameId}`,
  achievement: (achievementKey: string) => `goal:${achievementKey}`,
};

const addUp = (start: Table<number>, amounts: readonly Table<number>[]): Table<number> =>
  amounts.reduce((totals, add) => mergeTables(totals, add, (a, b) => a + b), start);

const furthestFolded = firstBy<Omit<Ledger, 'entries'>>((a, b) => b.folded - a.folded);

export function mergeLedgers(a: Ledger, b: Ledger): Ledger {
  const { entries: ours, ...ourPast } = a;
  const { entries: theirs, ...theirPast } = b;
  const past = furthestFolded(ourPast, theirPast);
  const foldedIds = new Set(past.foldedIds);
  const entries = [...ours, ...theirs]
    .filter(({ n, id }) => n > past.folded && !foldedIds.has(id))
    .sort(strictly((x, y) => x.n - y.n));
  return { ...past, entries: uniqueBy(entries, ({ id }) => id) };
}

export function withEntry(ledger: Ledger = EMPTY, id: string, add: LedgerEntry['add']): Ledger {
  const n = Math.max(ledger.folded, ...ledger.entries.map((entry) => entry.n)) + 1;
  const folded = Math.max(ledger.folded, n - OPEN_ENTRIES);
  const old = ledger.entries.filter((entry) => entry.n <= folded);
  const nonZero = Object.entries(add).filter(([, amount]) => amount !== 0);
  return {
    folded,
    totals: addUp(
      ledger.totals,
      old.map((entry) => entry.add),
    ),
    foldedIds: [...ledger.foldedIds, ...old.map((entry) => entry.id)].slice(-REMEMBERED_IDS),
    entries: [
      ...ledger.entries.filter((entry) => entry.n > folded),
      { n, id, add: Object.fromEntries(nonZero) },
    ],
  };
}

export function hasEntry({ ledgers }: Progress, id: string): boolean {
  return Object.values(ledgers).some(
    ({ entries, foldedIds }) => foldedIds.includes(id) || entries.some((entry) => entry.id === id),
  );
}

export function total({ ledgers }: Progress, counter: string): number {
  let amount = 0;
  for (const { totals, entries } of Object.values(ledgers)) {
    amount += totals[counter] ?? 0;
    for (const { add } of entries) amount += add[counter] ?? 0;
  }
  return amount;
}
