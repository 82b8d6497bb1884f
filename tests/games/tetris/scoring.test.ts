import { expect, test } from 'vitest';
import { readTuningFile } from '#kit/tuning/file.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import released from '../../fixtures/tetris/flat-all-clear.json';
import { loadGame } from '../../harness/games';
import { arrange, play, SITUATIONS } from './situations';

const game = await loadGame('tetris');
const NOTHING = { rows: [], piece: { kind: 'O', facing: 0, x: 0, y: 0 }, presses: [] };

test.each([
  ['single', 1, 'none', 100],
  ['double', 2, 'none', 300],
  ['triple', 3, 'none', 500],
  ['quad', 4, 'none', 800],
  ['mini', 0, 'mini', 100],
  ['miniSingle', 1, 'mini', 200],
  ['miniDouble', 2, 'mini', 400],
  ['spin', 0, 'full', 400],
  ['spinSingle', 1, 'full', 800],
  ['spinDouble', 2, 'full', 1200],
  ['spinTriple', 3, 'full', 1600],
  ['allClearSingle', 1, 'none', 100 + 800],
  ['allClearDouble', 2, 'none', 300 + 1200],
  ['allClearTriple', 3, 'none', 500 + 1800],
  ['allClear', 4, 'none', 800 + 2000],
])('%s clears %i rows with spin %s, for %i points a level', (name, lines, spin, points) => {
  for (const level of [1, 5]) {
    const run = game.start({ options: { level: String(level) } });
    expect(play(run, SITUATIONS[name])).toMatchObject({ lines, spin });
    expect(run.scene.score).toBe(points * level);
  }
});

test('a kick of one column and two rows makes a mini a full T-spin', () => {
  const rows = ['##........', '#.........', '#.########', '#..#######', '#..#######'];
  expect(play(game.start(), { ...SITUATIONS.spinTriple, rows })).toMatchObject({
    spin: 'full',
    lines: 2,
  });
});

test('a T that falls into three corners after its turn has not spun', () => {
  const rows = ['#.........', '#.........', '#.########'];
  const high = { rows, piece: { kind: 'T', facing: 0, x: 0, y: 5 }, presses: ['rotateRight'] };
  expect(play(game.start(), high)).toMatchObject({ spin: 'none', lines: 1 });
});

test('two corners are not a spin', () => {
  const { spinDouble } = SITUATIONS;
  const open = { ...spinDouble, rows: spinDouble.rows.slice(1) };
  expect(play(game.start(), open)).toMatchObject({ spin: 'none', lines: 2 });
});

test('only a T can spin', () => {
  const { miniSingle } = SITUATIONS;
  const piece = { ...miniSingle.piece, kind: 'J' };
  expect(play(game.start(), { ...miniSingle, piece })).toMatchObject({ spin: 'none', lines: 1 });
});

test('back-to-back pays half as much again, and only an easy clear breaks it', () => {
  const run = game.start({ tuning: { combo: 0, linesPerLevel: 30 } });
  const { quad, spinDouble, spin, single, miniSingle } = SITUATIONS;
  const order = [quad, NOTHING, spinDouble, spin, miniSingle, single, quad, quad];
  expect(order.map((each) => play(run, each).points)).toEqual([
    800, 0, 1800, 400, 300, 100, 800, 1200,
  ]);
});

test('an all clear pays 3,200 for a back-to-back quad, and no more for a back-to-back T-spin', () => {
  const run = game.start({ tuning: { combo: 0, linesPerLevel: 30 } });
  play(run, SITUATIONS.quad);
  expect(play(run, SITUATIONS.allClear).points).toBe(1200 + 3200);
  const placement = { lines: 2, spin: 'full', allClear: true };
  expect(run.scene.scoring.award(placement, 1, run.scene.tuning).points).toBe(1800 + 1200);
});

test('a recording that predates all clears by rows and the kept charge plays as it did', () => {
  const { recording, result, stateHash } = released;
  const run = game.replay(fitToGame(game.entry, game.playable, recording).recording);
  expect(run.scene.result).toEqual(result);
  expect(run.simulation.stateHash()).toBe(stateHash);

  // Either of today's rules would have changed it.
  const { setup } = run.scene;
  for (const rule of ['allClearByLines', 'keepCharge']) {
    const tuning = { ...setup.tuning, [rule]: true };
    const changed = game.replay({ ...recording, setup: { ...setup, tuning } });
    expect(changed.scene.score, rule).not.toBe(result.score);
  }
});

test('a combo adds 50 a step, until a piece clears nothing', () => {
  const run = game.start();
  const { single } = SITUATIONS;
  const order = [single, single, single, NOTHING, single];
  expect(order.map((each) => play(run, each).points)).toEqual([100, 150, 200, 0, 100]);
});

test('the tenth row brings level 2, and is paid at level 1', () => {
  const run = game.start({ tuning: { combo: 0 } });
  for (let clear = 0; clear < 3; clear++) play(run, SITUATIONS.triple);
  expect(run.scene.level).toBe(1);
  expect(play(run, SITUATIONS.single).points).toBe(100);
  expect(run.scene.level).toBe(2);
});

test('a soft drop pays 1 a row and a hard drop 2', () => {
  const run = game.start();
  arrange(run, [], { ...NOTHING.piece, y: 10 });
  run.tap('down', 'down', 'down');
  expect(run.scene.score).toBe(3);
  run.tap('drop');
  expect(run.scene.score).toBe(17);
});

test('cleared rows vanish, and those between and above come down whole', () => {
  const run = game.start();
  play(run, {
    ...SITUATIONS.single,
    rows: ['#########.', '..#######.', '#########.', '.#########'],
  });
  expect(run.scene.well.rows).toEqual(['.OOOOOOOOO', '..OOOOOOOI', '.........I']);
});

test('counts the feats that its achievements need', () => {
  const run = game.start();
  for (const name of ['quad', 'spinDouble', 'miniDouble']) play(run, SITUATIONS[name]);
  run.tap(...Array(30).fill('drop'));
  expect(run.scene.result.feats).toEqual({ lines: 8, quads: 1, spinDoubles: 1 });
});

test('a tuning file that predates all clears by rows still opens, with the flat all clear', () => {
  const { allClearByLines: _, lineGoal: __, ...classic } = game.playable.tuningFile.classic;
  const file = { ...game.playable.tuningFile, classic };
  expect(readTuningFile('tetris', game.playable.schema, file, 'classic')).toMatchObject({
    allClearByLines: false,
    lineGoal: 0,
  });
});
