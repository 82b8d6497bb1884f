// The expected cells follow the published descriptions of the arcade ghosts, worked out apart from the code.
import { expect, test } from 'vitest';
import { Maze } from '../../../scenes/pacman/maze';
import released from '../../../scenes/pacman/released-levels.json';
import { chaseTarget, CORNERS, wayToward } from '../../../scenes/pacman/targeting';
import values from './values.json';

const paths = new Maze(released.levels[0], true).denPaths;
const at = (x, y) => ({ x, y });
const target = (role, input, tuning = {}) =>
  chaseTarget(
    role,
    { self: at(1, 1), mouse: at(9, 13), mouseHeading: 'left', chaser: at(5, 9), ...input },
    { ...values.deluxe, ...tuning },
  );

test.each([
  ['left', at(5, 13), at(9, 17)],
  ['right', at(13, 13), at(17, 17)],
  ['down', at(9, 17), at(13, 21)],
  ['up', at(5, 9), at(9, 13)],
])('with the mouse facing %s, each ghost aims by its own rule', (mouseHeading, ambush, flank) => {
  expect(target('chase', { mouseHeading })).toEqual(at(9, 13));
  expect(target('ambush', { mouseHeading })).toEqual(ambush);
  expect(target('flank', { mouseHeading })).toEqual(flank);
});

test('without the upward slip, a lead points straight up', () => {
  expect(target('ambush', { mouseHeading: 'up' }, { upwardSlip: false })).toEqual(at(9, 9));
  expect(target('flank', { mouseHeading: 'up' }, { upwardSlip: false })).toEqual(at(13, 13));
});

test.each([
  [at(9, 4), at(9, 13)],
  [at(3, 7), at(9, 13)],
  [at(9, 5), CORNERS.shy],
  [at(4, 8), CORNERS.shy],
])('the shy ghost chases only from beyond eight cells in a straight line: %o', (self, wanted) => {
  expect(target('shy', { self })).toEqual(wanted);
});

test.each([
  ['down', 'up'],
  ['up', 'left'],
])('at a crossing with no way %s, equally good ways give %s', (barred, wanted) => {
  const crossing = at(9, 7);
  const ways = paths.exitsOf(crossing).filter((way) => way !== barred);
  expect(wayToward(crossing, crossing, ways)).toBe(wanted);
});

test('prefers up, left, down, right', () => {
  expect(paths.exitsOf(at(9, 7))).toEqual(['up', 'left', 'down', 'right']);
  expect(wayToward(at(6, 8), at(5, 7), paths.exitsOf(at(5, 7)))).toBe('down');
});

test('goes by the straight line, even where another way is the shorter walk', () => {
  const goal = at(7, 5);
  expect(paths.steps(at(9, 6), goal)).toBeLessThan(paths.steps(at(9, 4), goal));
  expect(wayToward(goal, at(9, 5), paths.exitsOf(at(9, 5)))).toBe('up');
});
