import { expect, test } from 'vitest';
import { addDays } from '#lib/days.ts';
import { GAMES } from '#lib/games.ts';
import { dailyGame } from '#runs/daily/schedule.ts';
import { dailySeed } from '#runs/daily/seed.ts';
import SCHEDULE from '#runs/daily.json';

const released = (id) => ({ id, status: 'released' });
const TEN = SCHEDULE.drawnByLot.map(released);
const picks = (from, count, games = TEN, schedule = SCHEDULE) =>
  Array.from({ length: count }, (_, index) => dailyGame(addDays(from, index), games, schedule).id);
const repeats = (ids) => ids.filter((id, index) => id === ids[index - 1]);

test('the dates before 2027 keep the game that the first release gave them', () => {
  expect(picks('2026-12-18', 14)).toEqual([
    'car-racing',
    'snake',
    'pong',
    'pacman',
    'snake',
    'pong',
    'snake',
    'dino-runner',
    'dino-runner',
    'pong',
    'space-invaders',
    'memory-cards',
    'dino-runner',
    'pacman',
  ]);
  expect(dailySeed('2027-01-01')).toBe('daily-2027-01-01');
});

test('a date from 2027 has the same game in every release', () => {
  expect(picks('2027-01-01', 12).join(' ')).toMatchInlineSnapshot(
    `"car-racing tic-tac-toe dino-runner brick-breaker pacman flappy-bird snake pong space-invaders memory-cards pacman tic-tac-toe"`,
  );
});

test('the schedule names only games that exist', () => {
  const ids = [...SCHEDULE.drawnByLot, ...SCHEDULE.rotations.flatMap(({ games }) => games)];
  expect(GAMES.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
});

test.each([2, 3, 10])('%i games are dealt in rounds, and none two days running', (count) => {
  const games = TEN.slice(0, count);
  expect(repeats(picks('2026-12-31', 1000, games))).toEqual([]);
  for (let round = 0; round < 30; round++) {
    expect(new Set(picks(addDays('2027-01-01', round * count), count, games)).size).toBe(count);
  }
});

test('adding a game changes no date before the one on which it joins', () => {
  const games = [released('tetris'), ...TEN.toReversed()];
  expect(picks('2026-01-01', 730, games)).toEqual(picks('2026-01-01', 730));
  for (let day = 1; day <= 28; day++) {
    const from = addDays('2027-03-01', day);
    const joining = { from, games: games.map(({ id }) => id) };
    const schedule = { ...SCHEDULE, rotations: [SCHEDULE.rotations[0], joining] };
    const around = picks(addDays(from, -20), 31, games, schedule);
    expect(around.slice(0, 20)).toEqual(picks(addDays(from, -20), 20));
    expect([around.includes('tetris'), repeats(around)]).toEqual([true, []]);
  }
});

test('a game that is withdrawn has no day', () => {
  const games = TEN.map((game) => (game.id === 'pong' ? { ...game, status: 'coming-soon' } : game));
  expect(picks('2026-12-01', 90, games)).not.toContain('pong');
});
