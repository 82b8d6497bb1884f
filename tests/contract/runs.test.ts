import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { controlsOf } from '#kit/contract/modes.ts';
import { loadGame, MINUTE, MODES_UNDER_TEST, seeds } from '../harness/games';
import { monkey, randomOptions } from '../harness/random-input';

function numbersIn(value) {
  if (typeof value === 'number') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [];
}

describe.each(MODES_UNDER_TEST)('%s, %s, with no view', async (id, mode) => {
  const game = await loadGame(id);

  test('takes any input, and its log plays back to the same state', () => {
    const property = fc.property(
      fc.string(),
      fc.constantFrom(0.05, 0.25, 0.6),
      (seed, busyness) => {
        const run = game.start({ mode, seed, options: randomOptions(game.mode(mode), seed) });
        const act = monkey(game, run, seed, busyness);
        const labels = run.scene.hud().map(({ label }) => label);
        for (let step = 0; step < 1200 && !run.scene.result; step++) {
          act();
          run.step();
        }
        const { scene } = run;
        expect(scene.tick).toBeGreaterThan(0);
        expect(Number.isInteger(scene.score) && scene.score >= 0).toBe(true);
        expect(numbersIn([scene.snapshot(), scene.figures()]).every(Number.isFinite)).toBe(true);
        expect(scene.hud().map(({ label }) => label)).toEqual(labels);
        const copy = game.replay(JSON.parse(JSON.stringify(scene.recording())));
        expect(copy.simulation.stateHash()).toBe(run.simulation.stateHash());
        expect(copy.scene.recording()).toEqual(scene.recording());
      },
    );
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('is not disturbed by another run beside it', () => {
    const alone = game.start({ mode, bot: 'regular' });
    alone.step(600);
    const pair = ['test', 'other'].map((seed) => game.start({ mode, seed, bot: 'regular' }));
    for (let tick = 0; tick < 600; tick++) for (const run of pair) run.step();
    expect(pair[0].simulation.stateHash()).toBe(alone.simulation.stateHash());
  });

  test('has a bot that plays with the keys, and better the more skilled it is', () => {
    const { actions } = controlsOf(game.mode(mode), game.setup({ mode }).options);
    const keyed = actions.filter(({ keys }) => keys.length > 0).map((action) => action.id);
    const [novice, expert] = ['novice', 'expert'].map((bot) => {
      let total = 0;
      for (const seed of seeds(8)) {
        const run = game.start({ mode, seed, bot });
        run.simulation.runTo(MINUTE);
        expect(keyed).toEqual(
          expect.arrayContaining([
            ...new Set(run.scene.recording().log.input.map(([, name]) => name)),
          ]),
        );
        total += run.scene.score;
      }
      return total;
    });
    expect(expert).toBeGreaterThan(novice);
  });
});
