import { expect, test, vi } from 'vitest';
import { addDays } from '#lib/days.ts';
import { GAMES } from '#lib/games.ts';
import { dailyGame } from '#runs/daily/schedule.ts';

const leftOut = vi.hoisted(() => []);
vi.mock('#lib/site.ts', async (original) => ({ ...(await original()), LEFT_OUT: leftOut }));

function yearWith(isIn) {
  leftOut.splice(0, Infinity, ...GAMES.map(({ id }) => id).filter((id) => !isIn(id)));
  const games = GAMES.filter(({ id }) => isIn(id)).map((game) => ({ ...game, status: 'released' }));
  return Array.from({ length: 365 }, (_, day) => dailyGame(addDays('2026-12-01', day), games).id);
}

test('leaving games out moves no other date, and a stand-in never comes twice running', () => {
  const six = ['snake', 'tetris', 'flappy-bird', 'pong', 'memory-cards', '2048'];
  const usual = yearWith(() => true);
  const own = yearWith((id) => six.includes(id));
  expect(new Set(own)).toEqual(new Set(six));
  for (const [day, id] of usual.entries()) {
    if (six.includes(id)) expect(own[day]).toBe(id);
    else expect([own[day - 1], own[day + 1]]).not.toContain(own[day]);
  }
});

test('one game is every day’s', () => {
  expect(new Set(yearWith((id) => id === 'hangman'))).toEqual(new Set(['hangman']));
});
