import { expect, test } from 'vitest';
import { botResults, listen } from '../../harness/boards';
import { loadGame, MINUTE, seeds } from '../../harness/games';
import { findPair, missPair, pairWorth, wasteMove } from './moves';

const game = await loadGame('memory-cards');
const start = (options, tuning) => game.start({ mode: 'deluxe', options, tuning });

test.each([
  ['4x4', 4, 4, 60],
  ['6x4', 6, 4, 110],
  ['6x6', 6, 6, 210],
])(
  'the %s board has its size and clock, fits a phone, and can be cleared',
  (board, columns, rows, seconds) => {
    const run = start({ board });
    const { table, layout, field } = run.scene;
    expect(layout).toMatchObject({ columns, rows });
    expect(new Set(table.cards).size).toBe((columns * rows) / 2);
    expect(layout.cells[0].width * Math.min(370 / field.width, 520 / field.height)).toBeGreaterThan(
      48,
    );
    expect(run.finish()).toMatchObject({ outcome: 'timeout', ticks: seconds * 60 });
    const results = botResults(game, seeds(5), {
      mode: 'deluxe',
      options: { board },
      bot: 'expert',
    });
    expect(results.map(({ outcome }) => outcome)).toEqual(Array(5).fill('win'));
  },
);

test('each pair in a row adds 50 more, until a miss', () => {
  const run = start({}, { movePenalty: 0, secondScore: 0 });
  expect([pairWorth(run), pairWorth(run), pairWorth(run)]).toEqual([150, 200, 250]);
  wasteMove(run);
  expect(pairWorth(run)).toBe(150);
});

test('with no clock a run waits, and time earns nothing', () => {
  const run = start({ play: 'untimed', board: '4x4' }, { streakBonus: 0, movePenalty: 0 });
  run.step(2 * MINUTE);
  for (let pair = 0; pair < 8; pair++) findPair(run);
  expect(run.scene.result).toMatchObject({ outcome: 'win', score: 8 * 150 });
});

test('between two players a pair keeps the turn, and a miss passes it', () => {
  const run = start({ play: 'friend' });
  expect(findPair(run)).toMatch(/Player 1 has 1, Player 2 has 0\.$/);
  expect(run.scene.player).toBe(0);
  missPair(run);
  expect(listen(run, 2 * MINUTE)).toEqual(["Player 2's turn."]);
  expect(findPair(run)).toMatch(/Player 1 has 1, Player 2 has 1\.$/);
});

test.each([
  [5, 'Player 1 wins!'],
  [4, 'Draw'],
  [3, 'Player 2 wins!'],
])('%i of 8 pairs for the first player ends in "%s"', (pairs, headline) => {
  const run = start({ play: 'friend', board: '4x4' });
  for (let pair = 0; pair < 8; pair++) {
    if (pair === pairs) wasteMove(run);
    findPair(run);
  }
  expect(run.scene.result).toMatchObject({ headline, score: Math.max(pairs, 8 - pairs) * 150 });
});
