import { expect, test } from 'vitest';
import { addDays } from '../../src/lib/days';
import { dailyGame, dailySeed } from '../../src/runs/daily';

const released = (id) => ({ id, status: 'released' });
const GAMES = ['snake', 'pong', 'pacman', 'flappy-bird', 'dino-runner'].map(released);
const YEAR = Array.from({ length: 365 }, (_, index) => addDays('2027-01-01', index));
const picks = (games) => YEAR.map((day) => dailyGame(day, games).id);

test('a date has the same game and seed in every release', () => {
  expect(picks(GAMES).slice(0, 6)).toMatchInlineSnapshot(`
    [
      "snake",
      "pacman",
      "dino-runner",
      "dino-runner",
      "pong",
      "pacman",
    ]
  `);
  expect(dailySeed('2027-01-01')).toBe('daily-2027-01-01');
  expect(picks(GAMES.toReversed())).toEqual(picks(GAMES));
});

test('every released game has its share of the year, and no other game has a day', () => {
  const chosen = picks([...GAMES, { id: 'tetris', status: 'coming-soon' }]);
  expect(chosen).toEqual(picks(GAMES));
  for (const { id } of GAMES)
    expect(chosen.filter((pick) => pick === id).length).toBeGreaterThan(50);
});

test('a new game changes only the dates that it takes', () => {
  const before = picks(GAMES);
  const changed = picks([released('tetris'), ...GAMES]).filter((id, index) => id !== before[index]);
  expect(new Set(changed)).toEqual(new Set(['tetris']));
});
