import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sprite } from '#kit/stage/art.ts';
import { putInRows, withRows } from '#kit/stage/rows.ts';

const STEP = 6;
const SIDE = 4;
const art = withRows('dot', sprite(SIDE, SIDE, '<circle/>'), STEP);

function draw(points) {
  const puts = [];
  putInRows({ put: (name, x, y) => puts.push({ name, x, y }) }, 'dot', points, STEP);
  return puts;
}

/** The centre of every copy in a sprite that has been put down, read from its picture. */
function copiesIn({ name, x, y }) {
  const { width, height, svg } = art[name];
  const moves = [...svg.matchAll(/translate\((\d+) (\d+)\)/g)];
  return (moves.length > 0 ? moves : [['', 0, 0]]).map(([, across, down]) => ({
    x: x + (SIDE - width) / 2 + Number(across),
    y: y + (SIDE - height) / 2 + Number(down),
  }));
}

test('a line of seven takes three draws', () => {
  const line = Array.from({ length: 7 }, (_, index) => ({ x: 0, y: -index * STEP }));
  expect(draw(line).map(({ name }) => name)).toEqual(['dotDown4', 'dotDown2', 'dot']);
});

test('every point gets exactly one copy, along any walk with turns and gaps', () => {
  const move = fc.constantFrom([1, 0], [-1, 0], [0, 1], [0, -1], [2, 0], [0.5, 0.5]);
  const places = (points) => points.map(({ x, y }) => `${x} ${y}`).toSorted();
  fc.assert(
    fc.property(fc.array(fc.tuple(move, fc.integer({ min: 1, max: 7 }))), (legs) => {
      let [x, y] = [0, 0];
      const points = legs.flatMap(([[across, down], length]) =>
        Array.from({ length }, () => ({ x: (x += across * STEP), y: (y += down * STEP) })),
      );
      expect(places(draw(points).flatMap(copiesIn))).toEqual(places(points));
    }),
    { seed: 1 },
  );
});
