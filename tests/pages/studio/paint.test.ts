import { expect, test } from 'vitest';
import { lineBetween, paint } from '#pages/studio/levels/paint.ts';

const [floor, wall, start] = [{ mark: '.' }, { mark: '#' }, { mark: 'S', unique: true }];
const spec = { columns: 4, rows: 3, tiles: [floor, wall, start] };
const level = { name: 'Test', rows: ['.#..', '.#..', '.#.S'] };

test.each([
  ['one cell', { tile: wall }, ['##..', '.#..', '.#.S']],
  ['a fill, which stops at other tiles', { tile: wall, fill: true }, ['##..', '##..', '##.S']],
  ['a mirror', { tile: wall, mirrorX: true }, ['##.#', '.#..', '.#.S']],
  [
    'both mirrors, which spare the start',
    { tile: wall, mirrorX: true, mirrorY: true },
    ['##.#', '.#..', '##.S'],
  ],
  ['the start, which moves', { tile: start, fill: true, mirrorX: true }, ['S#..', '.#..', '.#..']],
])('paints %s', (_, brush, rows) => {
  expect(paint(spec, level, { x: 0, y: 0 }, brush).rows).toEqual(rows);
});

test('a quick drag leaves no gap', () => {
  expect(lineBetween({ x: 3, y: 0 }, { x: 0, y: 1 }).map(({ x }) => x)).toEqual([3, 2, 1, 0]);
});
