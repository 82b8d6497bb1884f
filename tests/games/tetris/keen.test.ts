import { describe, expect, test } from 'vitest';
import { codeOf } from '#runs/replay/code-of.ts';
import { decodeReplay } from '#runs/replay/codec.ts';
import { isFinesseFault } from '../../../scenes/tetris/finesse';
import { Well } from '../../../scenes/tetris/well';
import { loadGame } from '../../harness/games';
import { playLink } from '../../harness/play-link';

const game = await loadGame('tetris');

describe('soft drop speed', () => {
  function holdDown(sdf, ticks) {
    const run = game.start({ options: { sdf } });
    run.step();
    run.scene.step([['down', 1]]);
    for (let tick = 0; tick < ticks && !run.scene.result; tick++) run.scene.step([]);
    return run.scene;
  }

  // The press moves one row, and each row scores a point.
  test.each([
    ['5', 2],
    ['10', 3],
    ['standard', 5],
    ['40', 9],
    ['instant', 19],
  ])('%s falls %i rows in a fifth of a second', (sdf, rows) => {
    expect(holdDown(sdf, 12).score).toBe(rows);
  });

  test('travels in a link, and a link without it is Standard', () => {
    const [instant, standard] = ['instant', 'standard'].map((sdf) => holdDown(sdf, 10_000));
    const code = codeOf(game.playable, { recording: instant.recording(), score: instant.score });
    const { recording } = decodeReplay(code);
    expect(playLink(game, recording).played).toMatchObject({
      outcome: 'loss',
      ticks: instant.tick,
    });

    const { sdf: _, ...options } = recording.setup.options;
    const old = { ...standard.recording(), setup: { ...recording.setup, options } };
    expect(playLink(game, old).played).toMatchObject({ outcome: 'loss', ticks: standard.tick });
    expect(standard.tick).toBeGreaterThan(instant.tick);
  });
});

describe('finesse', () => {
  test.each([
    ['an O where it enters', { kind: 'O', facing: 0, x: 4 }, 0],
    ['an O at the wall', { kind: 'O', facing: 0, x: 0 }, 1],
    ['an O one off the wall', { kind: 'O', facing: 0, x: 1 }, 2],
    ['an upside-down T', { kind: 'T', facing: 2, x: 3 }, 2],
    ['an S turned twice, which needed no turn', { kind: 'S', facing: 2, x: 3 }, 0],
    ['an upright I at the wall', { kind: 'I', facing: 1, x: 7 }, 2],
  ])('knows the fewest keys for %s', (_, piece, keys) => {
    const faults = [keys, keys + 1].map((used) =>
      isFinesseFault({ ...piece, y: 0 }, new Well(10), used),
    );
    expect(faults).toEqual([false, true]);
  });

  test('excuses a tuck', () => {
    const well = new Well(10);
    well.rows = ['..........', '..........', 'OO........'];
    expect(isFinesseFault({ kind: 'O', facing: 0, x: 0, y: 0 }, well, 5)).toBe(false);
  });

  test('is among the result’s figures', () => {
    const run = game.start({ tuning: { timeLimit: 10 } });
    run.tap('left', 'right', 'drop');
    run.tap('left', 'right', 'hold', 'left', 'drop');
    const figures = game.playable.result.figures(run.finish(), run.scene);
    expect(figures.map(({ value }) => value)).toEqual([0, '0.20', '4.00', 1]);
  });
});
