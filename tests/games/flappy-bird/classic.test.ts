import { expect, test } from 'vitest';
import { loadGame, MINUTE, seeds } from '../../harness/games';

const game = await loadGame('flappy-bird');

/** Every gap that a run meets in some ticks. */
function gapsMet(run, ticks) {
  const gaps = new Set();
  for (let tick = 0; tick < ticks; tick += 20) {
    for (const { gap } of run.scene.pipes) gaps.add(gap);
    run.step(20);
  }
  return [...gaps];
}

test('waits for the first flap in a 500×500 field', () => {
  const run = game.start();
  const before = run.scene.snapshot();
  run.step(300);
  expect(run.scene.snapshot()).toEqual(before);
  expect(run.scene.tick).toBe(0);
  expect(run.scene.field).toMatchObject({ width: 500, height: 500 });
  expect(run.scene.bird.width).toBe(30);
});

test('flaps at -8 against gravity 0.5, which rises 60 px, as its figures say', () => {
  const run = game.start();
  const { bird } = run.scene;
  run.tap('flap');
  expect(bird.center.y).toBe(250 - 7.5);
  run.until(() => bird.velocity.y >= 0);
  expect(bird.center.y).toBe(250 - 60);
  run.until(() => bird.center.y >= 250);
  const figures = Object.fromEntries(run.scene.figures().map(({ label, value }) => [label, value]));
  expect(figures).toMatchObject({ 'Jump height': 60, 'Air time': run.scene.tick / 60 });
});

test('flaps once for a held key', () => {
  const run = game.start();
  run.hands.hold('flap', true);
  expect(run.step(30).filter(({ type }) => type === 'flap')).toHaveLength(1);
});

test('sends pipes 60 wide with a gap of 150, every 250 px, at 2 px a tick', () => {
  const run = game.start({ bot: 'expert' });
  run.step(500);
  const [first, second] = run.scene.pipes;
  expect(first.top.width).toBe(60);
  expect(first.bottom.y - first.top.bottom).toBeCloseTo(150);
  expect(second.top.x - first.top.x).toBe(250);
  const { x } = second.top;
  run.step(10);
  expect(second.top.x).toBe(x - 20);
});

test('scores 1 for each pipe, once it is behind the bird', () => {
  const run = game.start({ bot: 'expert' });
  run.until(({ score }) => score === 1);
  expect(run.scene.pipes[0].top.right).toBeLessThanOrEqual(run.scene.bird.x);
  expect(run.until(({ score }) => score === 2)).toBe(125);
});

test('ends in the sea when left alone', () => {
  const run = game.start();
  run.tap('flap');
  expect(run.finish()).toMatchObject({ outcome: 'loss', reason: 'Fell in the sea', score: 0 });
  expect(run.scene.bird.bottom).toBe(500);
});

test('is stopped by the ceiling, so flapping without a break scores nothing', () => {
  for (const seed of seeds(20)) {
    const run = game.start({ seed });
    for (let tick = 0; tick < 400; tick++) run.tap('flap');
    expect(run.scene.bird.y).toBe(0);
    expect(run.scene.result).toMatchObject({ reason: 'Hit an upper pipe', score: 0 });
  }
});

test.each([
  ['as specified', {}],
  ['with fast pipes', { speed: 4, maxGapShift: 300 }],
  ['with a heavy bird', { gravity: 0.7, maxGapShift: 300 }],
  ['with a floating bird', { gravity: 0.2, jump: -5, maxGapShift: 300 }],
])('has every gap within reach at 3 taps a second, %s', (_, tuning) => {
  for (const seed of seeds(12)) {
    const run = game.start({ seed, tuning, bot: 'expert' });
    const gaps = gapsMet(run, MINUTE);
    expect(run.scene.result, seed).toBeUndefined();
    const steps = gaps.slice(1).map(({ restY }, index) => Math.abs(restY - gaps[index].restY));
    expect(Math.max(...steps)).toBeLessThanOrEqual(tuning.maxGapShift ?? 120);
    const taps = run.scene.recording().log.input.filter(([, , down]) => down);
    const pauses = taps.slice(1).map(([tick], index) => tick - taps[index][0]);
    expect(Math.min(...pauses)).toBeGreaterThanOrEqual(20);
    run.destroy();
  }
});

test.each(['classic', 'deluxe'])('lays one %s course for a seed, whoever flies it', (mode) => {
  const [one, other, elsewhere] = [
    { bot: 'expert' },
    { bot: 'regular' },
    { bot: 'expert', seed: 'other' },
  ].map((who) => gapsMet(game.start({ mode, ...who }), 1500));
  expect(other.length).toBeGreaterThan(4);
  expect(one.slice(0, other.length)).toEqual(other);
  expect(elsewhere[0]).not.toEqual(one[0]);
});

test('replays a run that was tuned while it waited', () => {
  const run = game.start({ bot: 'expert' });
  run.scene.retune({ pipeSpacing: 300, gap: 200, birdSize: 40 });
  run.step(600);
  expect(run.scene.score).toBeGreaterThan(1);
  expect(game.replay(run.scene.recording()).simulation.stateHash()).toBe(
    run.simulation.stateHash(),
  );
});

test('refuses a gap that no flight fits through, and a bird that cannot stay up', () => {
  expect(() => game.setup({ tuning: { gap: 80 } })).toThrow(/gap is 80, but .* at least 98/);
  expect(() => game.setup({ tuning: { gravity: 1.2 } })).toThrow(/sinks at 3 taps/);
});
