import { expect, test } from 'vitest';
import { loadGame, seeds } from '../../harness/games';
import { monkey } from '../../harness/random-input';

const game = await loadGame('pacman');

/** Runs left from the start. The first opening is downward, two cells on. */
function runLeft(ticks, choices = {}) {
  const run = game.start(choices);
  run.tap('left');
  run.step(ticks - 1);
  return run;
}

test('waits for the first direction, with no ghosts', () => {
  const run = game.start();
  run.step(300);
  expect(run.scene).toMatchObject({ tick: 0, phase: 'waiting', ghosts: { all: [] } });
  expect(run.scene.mouse.position).toEqual({ x: 9, y: 15 });
});

test('takes 200 ms for a cell, evenly, and scores 10 for a dot', () => {
  const run = runLeft(12);
  expect(run.scene.mouse.position).toEqual({ x: 8, y: 15 });
  expect(run.scene.score).toBe(10);
  run.step(3);
  expect(run.scene.mouse.position.x).toBe(7.75);
  run.step(9);
  expect(run.scene.mouse.position).toEqual({ x: 7, y: 15 });
  expect(run.scene.score).toBe(20);
});

test('stops at a wall, with one bump', () => {
  const run = runLeft(1);
  expect(run.step(200).filter(({ type }) => type === 'bump')).toHaveLength(1);
  expect(run.scene.mouse.position).toEqual({ x: 5, y: 15 });
});

test('keeps a turn until its opening, and loses no time in the corner', () => {
  const run = runLeft(1);
  run.tap('down');
  run.step(34);
  expect(run.scene.mouse.position).toEqual({ x: 7, y: 16 });
});

test('drops a waiting turn when the present direction is pressed again', () => {
  const run = runLeft(1);
  run.tap('down');
  run.tap('left');
  run.step(33);
  expect(run.scene.mouse.position).toEqual({ x: 6, y: 15 });
});

test('reverses on the very tick, between two cells', () => {
  const run = runLeft(4);
  run.tap('right');
  expect(run.scene.mouse.position.x).toBeCloseTo(8.75);
});

test.each([
  [4, 7],
  [5, 5],
])('a turn made %i ticks past an opening is taken in column %i', (late, x) => {
  const run = runLeft(24 + late);
  run.tap('down');
  run.until(({ mouse }) => mouse.from.y === 16, 60);
  expect(run.scene.mouse.position.x).toBe(x);
});

test('never jumps or enters a wall, whatever is pressed', () => {
  for (const seed of seeds(10)) {
    const run = game.start({ seed });
    const act = monkey(game, run, seed, 0.2);
    let longest = 0;
    let strays = 0;
    for (let tick = 0; tick < 1500; tick++) {
      act();
      run.step();
      const { position, previous } = run.scene.mouse;
      const move = [position.x - previous.x, position.y - previous.y];
      longest = Math.max(longest, ...move.map(Math.abs));
      if (!run.scene.maze.isOpen({ x: Math.round(position.x), y: Math.round(position.y) }))
        strays++;
    }
    expect(longest).toBeCloseTo(1 / 12);
    expect(strays).toBe(0);
  }
});

test('ends when the last dot is eaten, always with the same score, and time breaks the tie', () => {
  for (const seed of seeds(5)) {
    const run = game.start({ seed, bot: 'regular' });
    const result = run.finish();
    expect(result).toMatchObject({ outcome: 'win', score: 1660, tieBreak: result.ticks });
    expect(run.scene.dots.size).toBe(0);
  }
});

test('shows the dots left and the time', () => {
  expect(runLeft(125).scene.hud()).toEqual([
    { label: 'Dots left', value: 162 },
    { label: 'Time', value: '0:02' },
  ]);
});
