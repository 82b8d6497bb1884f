import { describe, expect, test } from 'vitest';
import { placeOf } from '#account/progress/scores.ts';
import { findGame } from '#lib/games.ts';
import { countingNote, countingOf } from '#runs/record/counting.ts';
import { canRaceBot } from '#runs/ranking/race.ts';
import { addressOf } from '#runs/record/address.ts';
import { runLabel } from '#runs/record/label.ts';
import { slotOf } from '#runs/record/slot.ts';

const rival = { code: 'v1.abc.0123abcd', name: 'Grace' };
const SOURCES = {
  ordinary: { kind: 'ordinary' },
  daily: { kind: 'daily', day: '2027-01-02' },
  lateDaily: { kind: 'daily', day: '2027-01-02', late: true },
  seed: { kind: 'seed', seed: 'friday' },
  race: { kind: 'race', rival },
  takeover: { kind: 'race', rival, takeover: true },
};
const RULES = {
  standard: {},
  shipped: { variant: { id: 'easy', shipped: true, name: 'Easy' } },
  linked: { variant: { id: 'easy', shipped: false, name: 'Mine', code: 'v1.x.y' } },
  level: { level: 3 },
};

const record = (source, rules = 'standard', more = {}) => ({
  gameId: 'snake',
  mode: 'deluxe',
  twoPlayer: false,
  assisted: false,
  source: SOURCES[source],
  ...RULES[rules],
  ...more,
});

const RANKED = { paid: true, board: 'ranked' };
const OWN_BOARD = { paid: true, board: 'variant' };
const CHALLENGE = { paid: false, board: 'challenge' };
const PLAYED = { paid: false };

/** By source, for standard rules, a shipped variant, a link's variant and a chosen level. */
const COUNTS = {
  ordinary: [RANKED, OWN_BOARD, { ...OWN_BOARD, paid: false }, OWN_BOARD],
  daily: [{ ...RANKED, daily: '2027-01-02' }, CHALLENGE, CHALLENGE, CHALLENGE],
  lateDaily: Array(4).fill(CHALLENGE),
  seed: Array(4).fill(CHALLENGE),
  race: Array(4).fill(CHALLENGE),
  takeover: Array(4).fill(CHALLENGE),
};

const ALL = Object.keys(SOURCES).flatMap((source) =>
  Object.keys(RULES).flatMap((rules, index) =>
    [false, true].flatMap((twoPlayer) =>
      [false, true].map((assisted) => ({
        run: record(source, rules, { twoPlayer, assisted }),
        counts: twoPlayer || assisted ? PLAYED : COUNTS[source][index],
      })),
    ),
  ),
);

describe('every combination', () => {
  test('counts as the table says, and explains itself unless it counts in full', () => {
    for (const { run, counts } of ALL) {
      expect(countingOf(run), JSON.stringify(run)).toEqual(counts);
      expect(countingNote(run) === undefined, JSON.stringify(run)).toBe(counts.board === 'ranked');
    }
  });

  test('has a slot of its own, which becoming assisted does not change', () => {
    expect(new Set(ALL.map(({ run }) => slotOf(run))).size).toBe(ALL.length / 2);
    for (const { run } of ALL) expect(slotOf({ ...run, assisted: true })).toBe(slotOf(run));
  });

  test('counts the same against a bot, under a name, slot and address of its own', () => {
    for (const { run, counts } of ALL.filter((each) => canRaceBot(each.run))) {
      const raced = { ...run, bot: 'expert' };
      expect(countingOf(raced)).toEqual(counts);
      expect(slotOf(raced)).not.toBe(slotOf(run));
      expect(runLabel(raced)).toContain('Against the Expert bot');
      expect(addressOf(findGame('snake'), raced).to).toContain('bot=expert');
    }
  });

  test('is labelled with its mode, and as assisted exactly when it is', () => {
    for (const { run } of ALL) {
      expect(runLabel(run)).toContain('Deluxe');
      expect(runLabel(run).includes('Assisted')).toBe(run.assisted);
    }
  });
});

test.each([
  ['ordinary', 'standard', 'Deluxe', 'snake/deluxe', '?mode=deluxe'],
  [
    'ordinary',
    'shipped',
    'Easy · Deluxe',
    'snake/deluxe+variant:easy',
    '?mode=deluxe&variant=easy',
  ],
  ['ordinary', 'linked', 'Mine · Deluxe', 'snake/deluxe+link:easy', '?mode=deluxe#variant=v1.x.y'],
  ['ordinary', 'level', 'Deluxe · Level 3', 'snake/deluxe+level:3', '?mode=deluxe&level=3'],
  [
    'daily',
    'standard',
    'Deluxe · Daily challenge for Jan 2, 2027',
    'snake/deluxe',
    '?mode=deluxe&daily=2027-01-02',
  ],
  [
    'seed',
    'standard',
    'Deluxe · Run on seed “friday”',
    'snake/deluxe#s',
    '?mode=deluxe&seed=friday',
  ],
  ['race', 'standard', 'Deluxe · Race against Grace', 'snake/deluxe#s', '#race=v1.abc.0123abcd'],
])('%s, %s: its name, board and address', (source, rules, name, board, address) => {
  const [game, run] = [findGame('snake'), record(source, rules)];
  expect(runLabel(run)).toBe(name);
  expect(placeOf(game, run, { options: {}, seed: 's' }).key).toBe(board);
  expect(addressOf(game, run).to).toBe(`/games/snake${address}`);
});
