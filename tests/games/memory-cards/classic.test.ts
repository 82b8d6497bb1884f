import { expect, test } from 'vitest';
import { botResults, listen, meanScore, say, tapCell } from '../../harness/boards';
import { loadGame, seeds } from '../../harness/games';
import { monkey } from '../../harness/random-input';
import { findPair, missPair, pairWorth, wasteMove } from './moves';

const game = await loadGame('memory-cards');

test('deals 8 pairs in 4 columns, differently for each seed', () => {
  const deals = seeds(30).map((seed) => {
    const { table, layout } = game.start({ seed }).scene;
    expect(new Set(layout.cells.map(({ x }) => x)).size).toBe(4);
    expect(table.cards.map((card) => table.cards.filter((other) => other === card).length)).toEqual(
      Array(16).fill(2),
    );
    return table.cards.join();
  });
  expect(new Set(deals).size).toBe(30);
});

test('the clock runs from Start, and ends the run after 60 s', () => {
  const run = game.start();
  expect(run.finish()).toMatchObject({ outcome: 'timeout', ticks: 3600, score: 0 });
});

test('a miss turns back after 1 s, and no third card turns meanwhile', () => {
  const run = game.start();
  missPair(run);
  expect(tapCell(run, 15)).toBe('Wait for the cards to turn back.');
  expect(run.scene.table.open).toHaveLength(2);
  expect(1 + run.until(({ table }) => table.open.length === 0)).toBe(60);
});

test('ignores a card that is already turned or matched', () => {
  const run = game.start();
  findPair(run);
  const fresh = run.scene.table.cards.findIndex((_, card) => !run.scene.table.isFaceUp(card));
  for (const card of [0, fresh, fresh, 0]) tapCell(run, card);
  expect(run.scene).toMatchObject({ moves: 1, table: { open: [fresh] } });
});

test('a pair scores 100, less 2 a move with its own, plus 2 a second left', () => {
  const run = game.start();
  expect(pairWorth(run)).toBe(100 - 2 + 2 * 60);
  wasteMove(run);
  run.until(({ tick }) => tick === 630);
  expect(pairWorth(run)).toBe(100 - 2 * 3 + 2 * 50);
});

test('a pair never scores below 0', () => {
  const run = game.start({ tuning: { matchScore: 10, movePenalty: 20, secondScore: 0 } });
  expect(pairWorth(run)).toBe(0);
});

test('the last pair adds 10 for each second left', () => {
  const run = game.start();
  for (let pair = 0; pair < 7; pair++) findPair(run);
  run.until(({ tick }) => tick === 1200);
  expect(pairWorth(run)).toBe(100 - 2 * 8 + 2 * 40 + 10 * 40);
  expect(run.scene.result).toMatchObject({ outcome: 'win' });
});

test('a timeout keeps the points, without the bonus', () => {
  const run = game.start();
  findPair(run);
  expect(run.finish()).toMatchObject({ outcome: 'timeout', score: 218 });
});

test('the last pair on the last tick is a win', () => {
  const run = game.start();
  for (let pair = 0; pair < 7; pair++) findPair(run);
  run.until(({ tick }) => tick === 3598);
  findPair(run);
  expect(run.scene.result).toMatchObject({ outcome: 'win', ticks: 3600 });
});

test('never has a third card face up, under any input', () => {
  for (const seed of seeds(25)) {
    const run = game.start({ seed });
    const act = monkey(game, run, seed, 0.6);
    let most = 0;
    for (let tick = 0; tick < 1200; tick++) {
      act();
      run.step();
      most = Math.max(most, run.scene.table.open.length);
    }
    expect(most).toBe(2);
  }
});

test('tells a screen reader the cursor and each card, but never one that is face down', () => {
  const run = game.start();
  const { cards } = run.scene.table;
  expect(say(run)).toBe(
    '4 rows of 4 cards. 0 of 8 pairs. 60 seconds left. Row 1, column 1, face down.',
  );
  expect(say(run, 'down')).toBe('Row 2, column 1, face down.');
  expect(findPair(run)).toBe(`${cards[0]}. ${cards[0]}. A pair! 218 points. 1 of 8 pairs.`);
  expect(tapCell(run, 0)).toBe(`Row 1, column 1, ${cards[0]}, matched.`);
  expect(missPair(run)).toMatch(/^[a-z ]+\. [a-z ]+\. No match\.$/);
  expect(say(run, 'read').match(/Turned: /g)).toHaveLength(2);
  expect(listen(run, 3600)).toEqual([
    '30 seconds left.',
    '10 seconds left.',
    "Time's up! 1 of 8 pairs.",
  ]);
});

test('the expert bot always clears the table, and the novice sometimes runs out of time', () => {
  const [novice, regular, expert] = ['novice', 'regular', 'expert'].map((bot) =>
    botResults(game, seeds(25), { bot }),
  );
  const timeouts = (results) => results.filter(({ outcome }) => outcome === 'timeout').length;
  expect(timeouts(expert)).toBe(0);
  expect(timeouts(novice)).toBeGreaterThan(0);
  expect(meanScore(regular)).toBeGreaterThan(meanScore(novice));
  expect(meanScore(expert)).toBeGreaterThan(meanScore(regular));
});
