import { expect, test } from 'vitest';
import { stretchesOf } from '../../../scenes/snake/stretches';

const ends = (...discs) =>
  stretchesOf(
    discs.map(([x, y, scale = 1]) => ({ x, y, scale, isAtOpenEdge: x > 490 || x < 0 })),
  ).map(({ from, to }) => `${from.x},${from.y} to ${to.x},${to.y}`);

test('a straight body is one stretch, and a corner starts another', () => {
  expect(ends([0, 0], [5, 0], [10, 0], [10, 5], [10, 10])).toEqual([
    '0,0 to 10,0',
    '10,0 to 10,10',
  ]);
});

test('no stretch spans an open edge or a change of girth', () => {
  expect(ends([485, 0], [490, 0], [495, 0], [-1, 0], [4, 0], [9, 0, 1.2])).toEqual([
    '485,0 to 490,0',
    '495,0 to 495,0',
    '-1,0 to -1,0',
    '4,0 to 4,0',
    '9,0 to 9,0',
  ]);
});
