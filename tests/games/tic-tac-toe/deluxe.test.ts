import { expect, test } from 'vitest';
import { carefulMoves, perfectMoves } from '../../../scenes/tic-tac-toe/opponents';
import { botResults, listen, tapCell } from '../../harness/boards';
import { loadGame, seeds } from '../../harness/games';

const game = await loadGame('tic-tac-toe');
const start = (options, more) => game.start({ mode: 'deluxe', options, ...more });

/** Every way a game can end when X tries every square and O every move that `choose` allows. */
function endings(choose, first) {
  const found = new Set();
  const visited = new Set();
  const visit = (board, mark) => {
    if (visited.has(board)) return;
    visited.add(board);
    // Judged without the game's own rules.
    const line = /^(?:...)*(\w)\1\1|(\w)..\2..\2|^(\w)...\3...\3|^..(\w).\4.\4/.exec(board);
    const free = board.split('').flatMap((held, square) => (held === '.' ? [square] : []));
    if (line || free.length === 0) return void found.add(line?.slice(1).join('') ?? 'draw');
    const moves = mark === 'X' ? free : choose(board, 'O');
    expect(moves.length > 0 && moves.every((square) => free.includes(square))).toBe(true);
    for (const square of moves) {
      visit(board.slice(0, square) + mark + board.slice(square + 1), mark === 'X' ? 'O' : 'X');
    }
  };
  visit('.........', first);
  return found;
}

test.each(['X', 'O'])('Unbeatable loses nowhere in the game tree when %s starts', (first) => {
  expect(endings(perfectMoves, first)).toEqual(new Set(['O', 'draw']));
});

test('the same search finds the wins against Medium', () => {
  expect(endings(carefulMoves, 'X')).toEqual(new Set(['X', 'O', 'draw']));
});

test('no bot takes a round from Unbeatable, and the expert draws them all', () => {
  const options = { opponent: 'unbeatable', match: 'series' };
  const play = (bot) => botResults(game, seeds(20), { mode: 'deluxe', options, bot });
  expect(play('regular').filter(({ feats }) => feats.wins)).toEqual([]);
  for (const result of play('expert'))
    expect(result).toMatchObject({ outcome: 'draw', score: 200 });
});

test.each([
  ['takes a win before a block', 'OO.X....X', 7, 2],
  ['blocks', 'O.......X', 7, 6],
])('Medium %s', (_, board, square, answer) => {
  for (const seed of seeds(20)) {
    const run = start({ opponent: 'medium' }, { seed, tuning: { mediumForesight: 0 } });
    run.scene.board = board;
    tapCell(run, square);
    run.step(30);
    expect(run.scene.board[answer]).toBe('O');
  }
});

test('Medium can be beaten, but not every time', () => {
  const results = botResults(game, seeds(40), { mode: 'deluxe', bot: 'expert' });
  expect(new Set(results.map(({ outcome }) => outcome))).toEqual(new Set(['win', 'draw']));
});

test('two players take turns with no computer, and the winner is named', () => {
  const run = start({ opponent: 'friend' });
  run.step();
  expect(tapCell(run, 0)).toBe("Player 1 played X, top left. Player 2's turn.");
  expect(listen(run, 120)).toEqual([]);
  for (const square of [3, 1, 4, 8, 5]) tapCell(run, square);
  expect(run.scene.result).toMatchObject({ headline: 'Player 2 wins!', score: 100 });
});

test('in a series the sides start in turn, and a tap between rounds places nothing', () => {
  const run = start({ opponent: 'friend', match: 'series' });
  const starters = [];
  for (let round = 1; round <= 4; round++) {
    starters.push(run.scene.turn);
    for (const square of [0, 3, 1, 4, 2, 8]) tapCell(run, square);
    expect(run.scene.board[8]).toBe('.');
    if (round < 4) expect(run.until(({ board }) => board === '.........')).toBe(119);
  }
  expect(starters).toEqual(['X', 'O', 'X', 'O']);
  expect(run.scene.result).toMatchObject({ outcome: 'draw', headline: 'Draw', score: 200 });
});
