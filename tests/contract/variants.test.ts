import { expect, test } from 'vitest';
import { SHIPPED_VARIANTS } from '#variants/shipped.ts';
import { codeOf } from '#runs/replay/code-of.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { decodeReplay } from '#runs/replay/codec.ts';
import { loadShippedVariant } from '#variants/shipped-file.ts';
import { GAMES_UNDER_TEST, loadGame } from '../harness/games';
import { monkey } from '../harness/random-input';

const TICKS = 900;

const variants = SHIPPED_VARIANTS.filter(({ game }) =>
  GAMES_UNDER_TEST.some(({ id }) => id === game),
);

// Vitest fails a file that has no test.
if (variants.length === 0) test.skip('no game under test ships a variant');

test.each(variants.map(({ game, slug, mode }) => [game, slug, mode]))(
  '%s, variant %s, %s, is deterministic, and its replay link plays back to the same state',
  async (id, slug, wantedMode) => {
    const game = await loadGame(id);
    const { entry, playable } = game;
    const { info, ...variant } = await loadShippedVariant(entry, playable, slug, wantedMode);
    expect(info).toMatchObject({ id: slug, shipped: true });
    const tuning = Object.fromEntries(
      Object.entries(variant.tuning).filter(
        ([key]) => (playable.schema.fields[key].only ?? variant.mode) === variant.mode,
      ),
    );
    const start = (more) => game.start({ ...variant, tuning, ...more });

    const alone = start({ bot: 'regular' });
    alone.step(TICKS);
    const [twin, wild] = [start({ bot: 'regular' }), start({ seed: 'other' })];
    const act = monkey(game, wild, slug);
    for (let tick = 0; tick < TICKS; tick++) {
      twin.step();
      act();
      wild.step();
    }
    expect(twin.simulation.stateHash()).toBe(alone.simulation.stateHash());

    for (const { scene, simulation } of [alone, wild]) {
      expect(scene.tick).toBeGreaterThan(0);
      const code = codeOf(playable, { recording: scene.recording(), score: scene.score });
      const { recording } = fitToGame(entry, playable, decodeReplay(code).recording);
      expect(game.replay(recording).simulation.stateHash()).toBe(simulation.stateHash());
    }
  },
);
