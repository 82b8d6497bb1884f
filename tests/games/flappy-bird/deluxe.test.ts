import { expect, test } from 'vitest';
import { place } from '#kit/run/bodies.ts';
import { loadGame, MINUTE, seeds } from '../../harness/games';

const game = await loadGame('flappy-bird');
const start = (tuning, choices = { bot: 'expert' }) =>
  game.start({ mode: 'deluxe', tuning, ...choices });

test('narrows each gap by 1.5 px, from 170 down to 130', () => {
  const run = start();
  const heights = [];
  while (heights.length < 30 && !run.scene.result) {
    run.step(60);
    for (const { gap, top, bottom } of run.scene.pipes)
      heights[gap.index] = +(bottom.y - top.bottom).toFixed(3);
  }
  expect([heights[0], heights[1], heights[26], heights[29]]).toEqual([170, 168.5, 131, 130]);
});

test('keeps the first three gaps still, and moves later ones 30 px each way', () => {
  const run = start({ swayChance: 1, narrowing: 0 });
  const seen = [[], [], [], []];
  for (let tick = 0; tick < 700; tick++) {
    run.step();
    for (const { gap, bottom } of run.scene.pipes) seen[gap.index]?.push(bottom.y);
  }
  expect(seen.map((ys) => Math.round(Math.max(...ys) - Math.min(...ys)))).toEqual([0, 0, 0, 60]);
});

test('scores 2 for a fish', () => {
  const run = start({ fishChance: 1, bubbleChance: 0 });
  run.step(1200);
  const passed = run.scene.pipes.find((pipe) => !pipe.passed).gap.index;
  expect(run.scene.fish).toBeGreaterThan(2);
  expect(run.scene.score).toBe(passed + 2 * run.scene.fish);
});

test('lets a bubble save the bird from one pipe only', () => {
  const run = start({ bubbleChance: 1 });
  run.until(({ shielded }) => shielded);
  const cues = [];
  for (let tick = 0; tick < 400 && !run.scene.result; tick++) {
    place(run.scene.bird, run.scene.bird.center.x, 16);
    cues.push(...run.step().map(({ type }) => type));
  }
  expect(cues.filter((type) => type !== 'flap')).toEqual(['pop', 'pass', 'crash']);
});

test('awards bronze at 10, silver at 30 and gold at 60, once each', () => {
  const run = start({ fishChance: 0, pipeScore: 5 });
  const won = [];
  for (let tick = 0; tick < MINUTE / 2; tick++) {
    for (const { medal } of run.step()) if (medal) won.push([medal, run.scene.score]);
  }
  expect(won).toEqual([
    ['Bronze', 10],
    ['Silver', 30],
    ['Gold', 60],
  ]);
  expect(run.scene.hud()).toContainEqual({ label: 'Medal', value: 'Gold' });
});

test('can be flown at 3 taps a second, without a bubble, when every gap moves and is at its narrowest', () => {
  for (const seed of seeds(15)) {
    const run = start(
      { gap: 130, swayChance: 1, bubbleChance: 0, fishChance: 0 },
      { seed, bot: 'expert' },
    );
    run.step(MINUTE);
    expect(run.scene.result, seed).toBeUndefined();
    run.destroy();
  }
});
