import { expect, test } from 'vitest';
import { botResults, listen, meanScore, say, tapCell } from '../../harness/boards';
import { loadGame, seeds } from '../../harness/games';
import { monkey } from '../../harness/random-input';

const game = await loadGame('tic-tac-toe');
const count = (board, mark) => board.split(mark).length - 1;

test('X moves first, and O answers half a second later', () => {
  const run = game.start();
  run.step(200);
  expect(run.scene.board).toBe('.........');
  tapCell(run, 2);
  expect(run.scene.board).toBe('..X......');
  expect(run.until(({ board }) => board.includes('O'))).toBe(30);
});

test('O takes any empty square, even with a win in reach', () => {
  const taken = seeds(60).map((seed) => {
    const run = game.start({ seed });
    run.scene.board = 'OO.X....X';
    tapCell(run, 7);
    return run.step(30).find(({ type }) => type === 'place').square;
  });
  expect(new Set(taken)).toEqual(new Set([2, 4, 5, 6]));
});

test.each([
  ['win', 100, 'OO....XX.'],
  ['loss', 0, 'OO.OXX.X.'],
  ['draw', 50, 'XOXXOOOX.'],
])('a %s scores %i, and is reported 1.5 s later', (outcome, score, board) => {
  const run = game.start();
  run.scene.board = board;
  tapCell(run, 8);
  expect(run.finish()).toMatchObject({ outcome, score });
  expect(run.until(({ phase }) => phase === 'finished')).toBe(90);
});

test('a line made by the ninth mark is a win, not a draw', () => {
  const run = game.start();
  run.step();
  run.scene.board = 'XOXOXOOX.';
  expect(tapCell(run, 8)).toBe(
    'You played X, bottom right. Three in a row, top left to bottom right. You win!',
  );
  expect(run.scene.result).toMatchObject({ outcome: 'win', score: 100 });
});

test('refuses a mark while the computer waits, and on a taken square', () => {
  const run = game.start();
  tapCell(run, 0);
  expect(tapCell(run, 1)).toBe('Wait for your turn.');
  run.step(29);
  const { board } = run.scene;
  expect(tapCell(run, board.indexOf('O'))).toMatch(/ is taken by O\.$/);
  run.step(60);
  expect(run.scene.board).toBe(board);
  expect([count(board, 'X'), count(board, 'O')]).toEqual([1, 1]);
});

test('the sides alternate, one mark a turn, under any input', () => {
  for (const seed of seeds(60)) {
    const run = game.start({ seed });
    const act = monkey(game, run, seed, 0.6);
    const placed = [];
    while (!run.scene.result) {
      act();
      placed.push(...run.step().filter(({ type }) => type === 'place'));
    }
    expect(placed.map(({ mark }) => mark).join('')).toMatch(/^(XO){2,4}X?$/);
    expect(new Set(placed.map(({ square }) => square)).size).toBe(placed.length);
  }
});

test('tells a screen reader the cursor, each move and the whole board', () => {
  const run = game.start();
  expect(say(run)).toBe('Empty board. X starts. Your turn. centre, empty.');
  expect(say(run, 'up')).toBe('top middle, empty.');
  expect(say(run, 'pick')).toBe('You played X, top middle.');
  expect(listen(run, 30)).toEqual([expect.stringMatching(/^Computer played O, .+\. Your turn\.$/)]);
  run.scene.board = '.X.O.....';
  expect(say(run, 'read')).toBe(
    'top row: empty, X, empty. middle row: O, empty, empty. bottom row: empty, empty, empty. Your turn. top middle, X.',
  );
});

test('the three bots score in order of skill', () => {
  const [novice, regular, expert] = ['novice', 'regular', 'expert'].map((bot) =>
    meanScore(botResults(game, seeds(100), { bot })),
  );
  expect(regular).toBeGreaterThan(novice + 5);
  expect(expert).toBeGreaterThan(regular);
});
