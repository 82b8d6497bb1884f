import { expect, test } from 'vitest';
import { loadGame, MINUTE } from '../../harness/games';
import { arrange, play, SITUATIONS } from './situations';

const game = await loadGame('tetris');
const hud = ({ scene }) =>
  Object.fromEntries(scene.hud().map(({ label, value }) => [label, value]));

test('a line goal scores rows alone, and the row that reaches it wins on time', () => {
  const run = game.start({ tuning: { lineGoal: 6 } });
  run.tap('down', 'drop');
  play(run, SITUATIONS.quad);
  run.step(70);
  expect(hud(run)).toMatchObject({ Time: '0:01', Lines: '4/6' });
  play(run, SITUATIONS.allClear);
  expect(run.scene.result).toMatchObject({ outcome: 'win', score: 6, tieBreak: 73, timed: true });
});

test('a sprint that tops out has its rows as its score, and no time to show', () => {
  const run = game.start({ tuning: { lineGoal: 6 } });
  play(run, SITUATIONS.triple);
  run.tap(...Array(30).fill('drop'));
  expect(run.scene.result).toMatchObject({ outcome: 'loss', score: 3 });
  expect(run.scene.result.timed).toBeUndefined();
});

test('a time limit counts down, and ends the run on its last tick', () => {
  const run = game.start({ tuning: { timeLimit: 120 }, bot: 'expert' });
  run.step(59);
  expect(hud(run).Time).toBe('2:00');
  expect(run.finish()).toMatchObject({ outcome: 'timeout', ticks: 2 * MINUTE });
  expect(hud(run).Time).toBe('0:00');
});

test('pieces per second follows each lock, and falls while nothing is placed', () => {
  const run = game.start();
  expect(hud(run)['Pieces/s']).toBe('0.00');
  for (let piece = 0; piece < 3; piece++) {
    run.step(29);
    run.tap('drop');
  }
  run.step(29);
  expect(hud(run)['Pieces/s']).toBe('2.00');
  run.step(1);
  expect(hud(run)['Pieces/s']).toBe('1.50');
});

test.each([
  ['in the open, stays in its square', [], { facing: 0, x: 3, y: 5 }, { facing: 2, x: 3, y: 5 }],
  ['on the floor, steps up', [], { facing: 0, x: 3, y: -1 }, { facing: 2, x: 3, y: 0 }],
  ['against a wall, steps out', [], { facing: 1, x: -1, y: 5 }, { facing: 3, x: 0, y: 5 }],
  [
    'with no room, is refused',
    ['####.#####', '###...####'],
    { facing: 0, x: 3, y: -1 },
    { facing: 0, x: 3, y: -1 },
  ],
])('a half turn %s', (_, rows, from, to) => {
  const run = game.start();
  arrange(run, rows, { kind: 'T', ...from });
  run.tap('rotateHalf');
  expect(run.scene.falling.piece).toMatchObject(to);
});
