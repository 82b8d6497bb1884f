import { expect, test } from 'vitest';
import { Hand } from '#pages/studio/drawing/hand.ts';
import { lineBetween } from '#pages/studio/drawing/shapes.ts';
import { changedIds, moved, spliced, withoutStock } from '#pages/studio/levels/level-list.ts';
import { paint } from '#pages/studio/levels/paint.ts';

const [floor, wall, start] = [{ mark: '.' }, { mark: '#' }, { mark: 'S', unique: true }];
const spec = { columns: 4, rows: 3, tiles: [floor, wall, start] };
const level = { name: 'Test', rows: ['.#..', '.#..', '.#.S'] };
const corner = { x: 0, y: 0 };
const bent = [corner, { x: 0, y: 2 }, { x: 2, y: 2 }];

test.each([
  ['one cell', {}, ['##..', '.#..', '.#.S']],
  ['a fill, which stops at other tiles', { tool: 'fill' }, ['##..', '##..', '##.S']],
  ['a line from end to end', { tool: 'line', path: bent }, ['##..', '.#..', '.##S']],
  ['a rectangle', { tool: 'rectangle', path: bent, erases: true }, ['....', '.#..', '...S']],
  ['a mirror', { mirrorX: true }, ['##.#', '.#..', '.#.S']],
  [
    'both mirrors, which spare the start',
    { mirrorX: true, mirrorY: true },
    ['##.#', '.#..', '##.S'],
  ],
  [
    'the start, which moves',
    { tile: start, tool: 'fill', mirrorX: true },
    ['S#..', '.#..', '.#..'],
  ],
])('paints %s', (_, given, rows) => {
  const both = { tile: wall, tool: 'brush', path: [corner], ...given };
  expect(paint(spec, level, both, both).rows).toEqual(rows);
});

test('a quick drag leaves no gap', () => {
  expect(lineBetween({ x: 3, y: 0 }, { x: 0, y: 1 }).map(({ x }) => x)).toEqual([3, 2, 1, 0]);
});

const contact =
  (pointerId, more) =>
  (type, timeStamp = 0, clientX = 0) => ({
    type: `pointer${type}`,
    pointerType: 'touch',
    button: 0,
    width: 30,
    height: 30,
    clientY: 0,
    pointerId,
    timeStamp,
    clientX,
    ...more,
  });
const [finger, second, palm] = [contact(1), contact(2), contact(3, { width: 120 })];
const pen = contact(4, { pointerType: 'pen' });
const middle = contact(5, { pointerType: 'mouse', button: 1 });

test.each([
  ['a tap', [finger('down'), finger('up', 90)], 'begin finish'],
  [
    'a slow drag',
    [finger('down'), finger('move', 900, 40), finger('up', 2000)],
    'begin extend finish',
  ],
  ['the middle button', [middle('down'), middle('up')], ''],
  ['a cancelled touch', [finger('down'), finger('cancel')], 'begin cancel'],
  ['a palm', [palm('down'), palm('move', 9, 40), palm('up')], ''],
  ['a touch that spreads', [finger('down'), { ...finger('move'), width: 120 }], 'begin cancel'],
  ['a resting hand of no size', [finger('down'), finger('up', 2000)], 'begin cancel'],
  ['a pinch', [finger('down'), second('down'), finger('up'), second('up')], 'begin cancel'],
  [
    'a late pinch',
    [finger('down'), second('down', 900), finger('move', 950, 40), second('up', 990)],
    'begin begin cancel',
  ],
  [
    'a finger beside a palm',
    [palm('down'), finger('down'), palm('up'), finger('up')],
    'begin finish',
  ],
  [
    'a pen after a hand',
    [finger('down'), pen('down'), second('down'), finger('up'), pen('up')],
    'begin begin finish',
  ],
])('the hand reads %s', (_, events, steps) => {
  const hand = new Hand();
  expect(events.flatMap((event) => hand.read(event, true) ?? []).join(' ')).toBe(steps);
});

const stock = ['a', 'b', 'c', 'd'].map((name) => ({ name, rows: [name] }));
const edited = spliced(stock, 2, 1, { name: 'c', rows: ['x'] });

test.each([
  ['an edit', edited, stock, ['3']],
  ['a deletion', spliced(stock, 1, 1), stock, ['2']],
  ['an addition', spliced(stock, 4, 0, level), stock, ['4']],
  ['a move', moved(stock, 3, 0), stock, ['4']],
])('undoing %s shows its level', (_, before, after, ids) => {
  expect(changedIds(before, after)).toEqual(ids);
});

test('removing the stock levels keeps an edited one, with its id', () => {
  expect(withoutStock(moved(edited, 0, 3), stock)).toEqual([{ id: '3', name: 'c', rows: ['x'] }]);
});
