import { expect, test } from 'vitest';
import { checkLevels } from '#kit/levels/check.ts';
import { loadGame } from '../../harness/games';
import { shoot } from './sky';

const game = await loadGame('space-invaders');
const EMPTY = '...........';
const grid = (...rows) => [...rows, ...Array(7 - rows.length).fill(EMPTY)];
const start = (mode, level) => game.start({ mode, levels: [{ name: 'One', ...level }], level: 1 });

test.each(['classic', 'deluxe'])('%s plays a painted formation until it is cleared', (mode) => {
  const run = start(mode, { rows: grid('j..........', '....A......') });
  const [jelly, armoured] = run.scene.fleet.aliens;
  expect(run.scene.fleet.aliens).toMatchObject([
    { row: 0, column: 0, rank: 2 },
    { row: 1, column: 4, rank: 0 },
  ]);
  shoot(run, jelly);
  shoot(run, armoured);
  shoot(run, armoured);
  expect(run.scene.fleet.aliens).toEqual([armoured]);
  shoot(run, armoured);
  expect(run.finish(600)).toMatchObject({ outcome: 'win', feats: { aliens: 2, jellies: 1 } });
});

test.each(['classic', 'deluxe'])(
  '%s gives a level with no grid the fleet of its values',
  (mode) => {
    const run = start(mode, { goal: { aliens: 3 }, values: { rows: 2, columns: 4 } });
    expect(run.scene.fleet.aliens).toHaveLength(8);
  },
);

test('a goal of two waves brings the formation back', () => {
  const run = start('deluxe', { goal: { waves: 2 }, rows: grid('.....t.....') });
  shoot(run, run.scene.fleet.aliens[0]);
  expect(run.scene).toMatchObject({ wave: 2, fleet: { aliens: [{ column: 5 }] } });
});

test('an empty sky is refused', () => {
  const { problems } = checkLevels(game.playable.levels, [{ name: 'Void', rows: grid() }]);
  expect(problems).toMatchObject([{ message: expect.stringContaining('needs an alien') }]);
});
