import { expect, test } from 'vitest';
import { checkLevels } from '#kit/levels/check.ts';
import { cardLength, cardPictureId, pairKey } from '#kit/levels/deck.ts';
import { Random } from '#kit/run/random.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { decodeReplay, encodeReplay } from '#runs/replay/codec.ts';
import { fitText } from '../../../scenes/memory-cards/fit-text';
import { layoutOf } from '../../../scenes/memory-cards/layout';
import { Table } from '../../../scenes/memory-cards/rules';
import { say, tapCell } from '../../harness/boards';
import { loadGame, seeds } from '../../harness/games';

const game = await loadGame('memory-cards');
const pairsOf = (text) => text.split(', ').map((pair) => pair.split('='));
const sums = (count) => Array.from({ length: count }, (_, at) => [`${at} × 7`, String(at * 7)]);
const start = (pairs, choices) => game.start({ levels: { pairs }, ...choices });
const TABLES = pairsOf('7 × 8=56, 4 × 14=56, 6 × 7=42');

/** Turns a face-down card with each of these texts. */
function turn(run, ...texts) {
  const { table } = run.scene;
  const find = (text) => table.cards.findIndex((one, at) => one === text && !table.isFaceUp(at));
  return texts.map((text) => tapCell(run, find(text))).join(' ');
}

test('either of two cards that read alike matches either of their questions', () => {
  for (const order of [TABLES, TABLES.toReversed()]) {
    const run = start(TABLES);
    for (const pair of order) expect(turn(run, ...pair)).toContain(`${pair.join('. ')}. A pair!`);
    expect(run.scene.result.outcome).toBe('win');
  }
  expect(turn(start(TABLES), '56', '56')).toContain('No match.');
  expect(turn(start(TABLES), '7 × 8', '4 × 14')).toContain('No match.');
});

test('however pairs overlap, every true pair on the board matches and none strands another', () => {
  const random = new Random('decks');
  const all = 'abcdef'.split('').flatMap((one, at) =>
    'abcdef'
      .slice(at)
      .split('')
      .map((two) => [one, two]),
  );
  for (let round = 0; round < 200; round++) {
    const deck = random.shuffled(all).slice(0, 2 + (round % 10));
    const { pairs } = layoutOf(game.values(), {}, deck);
    const table = new Table(pairs, random, deck);
    const places = [...table.cards.keys()];
    const known = new Set(deck.map(pairKey));
    for (const one of random.shuffled(places)) {
      for (const other of random.shuffled(places)) {
        const isTrue = known.has(pairKey([table.cards[one], table.cards[other]]));
        if (one === other || !isTrue || table.isFaceUp(one) || table.isFaceUp(other)) continue;
        table.flip(one, 0);
        expect(table.flip(other, 0)).toBe('match');
      }
    }
    expect(table.pairsFound()).toBe(pairs);
  }
});

test('a small deck shrinks the board, whose last row is full or centred', () => {
  for (let count = 2; count <= 18; count++) {
    const { pairs, cells, field } = layoutOf(game.values('deluxe'), { board: '6x6' }, sums(count));
    const lastRow = cells.filter(({ y }) => y === cells.at(-1).y);
    expect([pairs, lastRow[0].x + lastRow.at(-1).x + 120]).toEqual([count, field.width]);
  }
});

test('a big deck is sampled by the seed', () => {
  const dealt = (seed) => start(sums(40), { seed }).scene.table.cards;
  expect(new Set(dealt('a')).size).toBe(16);
  expect(dealt('a')).toEqual(dealt('a'));
  expect(dealt('a').toSorted()).not.toEqual(dealt('b').toSorted());
});

test('there is time to read, and a timeout names the pairs not found', () => {
  const run = start(TABLES);
  expect(say(run)).toMatch(/^2 rows of 3 cards. 0 of 3 pairs. 75 seconds left.* face down.$/);
  turn(run, '42', '4 × 14');
  expect(run.scene.ticksToHide).toBe(78);
  run.until(({ table }) => table.open.length === 0);
  turn(run, '56', '4 × 14', '42', '6 × 7');
  expect(run.finish()).toMatchObject({ ticks: 75 * 60, detail: 'Not found: “7 × 8” with “56”.' });
});

test('two players share a deck', () => {
  const run = start(TABLES, { mode: 'deluxe', options: { play: 'friend' } });
  turn(run, '42', '6 × 7', '56', '56');
  run.until(({ player }) => player === 1);
  turn(run, '56', '7 × 8', '56', '4 × 14');
  expect(run.scene.result.headline).toBe('Player 2 wins!');
});

test.each(seeds(2))('a bot clears a deck by keyboard, and its link replays: %s', (seed) => {
  const run = start([...TABLES, ...sums(4)], { seed, mode: 'deluxe', bot: 'novice' });
  const { outcome, score } = run.finish();
  expect(outcome).toBe('win');
  const link = encodeReplay({ recording: run.scene.recording(), score });
  const { recording } = fitToGame(game.entry, game.playable, decodeReplay(link).recording);
  expect(game.replay(recording).scene.result).toEqual(run.scene.result);
});

test('an empty deck is the stock game, and is not carried', () => {
  expect(game.setup({ levels: { pairs: [] } })).toEqual(game.setup());
});

test.each([
  [{ pairs: 'x' }, 'pairs is "x", but it must be a list.'],
  [{ pairs: [['a', 'b'], ['c']] }, /^Pair 2 is .*, but it must be two texts.$/],
  [{ pairs: pairsOf('a=b, c=\u200b') }, 'Pair 2: A card has no text.'],
  [{ pairs: pairsOf('a=b, b=a') }, 'from 2 to 500 different pairs, and this one has 1.'],
  [{ pairs: pairsOf(`a=b, c=${'字'.repeat(16)}`) }, 'wide ones count double'],
])('%j is refused', (json, message) => {
  expect(checkLevels(game.playable.levels, json).problems[0].message).toMatch(message);
});

test('links hold the ids of pictures, and count characters as a reader does', () => {
  expect([cardPictureId('dog', 0), cardPictureId('dog', 1)]).toMatchInlineSnapshot(`
    [
      "card-1-1rxhqfd",
      "card-2-1rxhqfd",
    ]
  `);
  expect(['e\u0301', '👨‍👩‍👧', '🇩🇪', '犬', '7 × 8'].map(cardLength)).toEqual([1, 2, 2, 2, 5]);
});

test.each([
  ['7 × 8', '7 × 8'],
  ['quarter past three', 'quarter|past|three'],
  ['Schmetterling', 'Schmetterling'],
  ['Donaudampfschifffahrt', 'Donauda-|mpfschi-|fffahrt'],
  ['123456789012345678', '123456|789012|345678'],
])('%s is set as %s', (text, lines) => {
  expect(fitText(text, (part) => part.length / 2).lines.join('|')).toBe(lines);
});
