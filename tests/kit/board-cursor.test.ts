import { expect, test } from 'vitest';
import { BoardCursor, gridCells } from '#kit/input/board-cursor.ts';
import { InputState } from '#kit/input/tick-input.ts';

// 0 1 2
// 3 4 5
//   6
const cells = gridCells(7, 3, { x: 10, y: 10, width: 20, height: 20 });

function tap(cursor, x, y) {
  const input = new InputState();
  input.apply(['x', x]);
  input.apply(['y', y]);
  return cursor.take('tap', input);
}

test.each([
  [0, 'left', 2],
  [5, 'right', 3],
  [1, 'up', 6],
  [3, 'down', 0],
  [6, 'left', 6],
])('from %i, %s wraps to %i', (from, direction, to) => {
  const cursor = new BoardCursor(cells, from);
  expect(cursor.take(direction, new InputState())).toBe('moved');
  expect(cursor.cell).toBe(to);
});

test('a tap picks the cell under it, and nothing beside the board', () => {
  const cursor = new BoardCursor(cells);
  expect([tap(cursor, 15, 55), tap(cursor, 70, 15), tap(cursor, -1, -1)]).toEqual(
    Array(3).fill(undefined),
  );
  expect([tap(cursor, 30, 49), cursor.cell]).toEqual(['picked', 4]);
});

test('after a tap, the first press shows the cursor and only the second picks', () => {
  const cursor = new BoardCursor(cells);
  tap(cursor, 15, 15);
  const press = () => cursor.take('pick', new InputState());
  expect([cursor.shown, press(), cursor.shown, press()]).toEqual([false, 'moved', true, 'picked']);
});

test('a bot reaches any cell from any other in three presses at most', () => {
  for (const from of cells.keys()) {
    for (const to of cells.keys()) {
      const cursor = new BoardCursor(cells, from);
      const presses = [1, 2, 3].map(() => cursor.take(cursor.actionToward(to), new InputState()));
      expect([presses.at(-1), cursor.cell]).toEqual(['picked', to]);
    }
  }
});
