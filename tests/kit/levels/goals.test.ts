import { describe, expect, test } from 'vitest';
import { choosableLevels } from '#kit/levels/choosable.ts';
import { defineLevels } from '#kit/levels/spec.ts';
import { setupFor } from '#kit/run/simulation.ts';
import { starLines } from '#game/levels/goal-text.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { completeVariant, fitVariant, withLegacy } from '#variants/fit.ts';
import { readVariant } from '#variants/format.ts';
import { customRulesOf } from '#variants/identity.ts';
import { checkLevelsText } from '../../../scripts/tuning/file-text';
import shared from '../../fixtures/tune/variant-goal-levels.json';
import { loadGame } from '../../harness/games';

const [flappy, invaders, brick, pong, hangman] = await Promise.all(
  ['flappy-bird', 'space-invaders', 'brick-breaker', 'pong', 'hangman'].map(loadGame),
);
const alone = (game, level, choices) =>
  game.start({ bot: 'expert', levels: [{ name: 'One', ...level }], level: 1, ...choices });
const fit = ({ entry, playable }, parts) =>
  fitVariant(entry, playable, readVariant({ game: entry.id, ...parts }));

describe('a goal', () => {
  test('ends the run when it is reached, and counts up beside the score', () => {
    const run = alone(flappy, { goal: { pipes: 3 } });
    run.until(({ score }) => score === 2);
    expect(run.scene.levelJudge.hud(flappy.playable.feats)).toEqual([
      { label: 'Goal: Pipes', value: '2/3' },
    ]);
    expect(run.finish()).toMatchObject({ outcome: 'win', feats: { pipes: 3 } });
  });

  test('that is missed keeps the stars on the way to it', () => {
    const run = alone(flappy, { goal: { pipes: 6 } });
    run.until(({ score }) => score === 2);
    run.simulation.handOver((scene) => () => scene.step([]));
    expect(run.finish()).toMatchObject({ outcome: 'loss', levels: [{ cleared: false, stars: 2 }] });
  });

  test('with a star beyond it is cleared at once, and stays cleared through a crash', () => {
    const run = alone(flappy, { goal: { pipes: 1 }, stars: [{ livesLost: 0 }, { pipes: 9 }] });
    run.until(({ score }) => score === 1);
    expect([run.scene.result, run.scene.levelJudge.cleared.length]).toEqual([undefined, 1]);
    run.simulation.handOver((scene) => () => scene.step([]));
    expect(run.finish()).toMatchObject({ outcome: 'win', levels: [{ stars: 3 }] });
  });

  test.each([
    [{ seconds: 3000 }, 'win', 'Cleared the sky'],
    [undefined, 'win', 'Cleared the sky'],
    [{ score: 99_999 }, 'loss', 'Short of the goal'],
  ])('of %j, in a game that is won first, is a %s', (goal, outcome, reason) => {
    const values = { rows: 1, columns: 3 };
    expect(alone(invaders, { goal, values }).finish()).toMatchObject({ outcome, reason });
  });

  test('is left out of a two-player match', () => {
    const [option] = pong.mode('deluxe').options.filter((one) => one.choices.some(isForTwo));
    const options = { [option.id]: option.choices.find(isForTwo).value };
    const { setup } = alone(pong, { goal: { score: 1 } }, { mode: 'deluxe', options }).scene;
    expect([setup.level, setup.levels]).toEqual([undefined, undefined]);
  });

  test('has its stars in words', () => {
    const words = (level) => starLines(level, flappy.playable.feats).map(({ text }) => text);
    expect(words({ goal: { seconds: 90 } })).toEqual(['Last 0:30', 'Last 1:00', 'Last 1:30']);
    expect(words({ goal: { pipes: 1 } })).toEqual(['Pass a pipe']);
    expect(words({ goal: { pipes: 5 }, stars: [{ fish: 2 }, { within: 20 }] })).toEqual([
      'Pass 5 pipes',
      'Catch 2 fish',
      'Within 0:20',
    ]);
  });
});

function isForTwo({ twoPlayer }) {
  return twoPlayer;
}

test('a whole run puts each level’s values in force as it gets there, over a live change', () => {
  const rows = ['....#.....', ...Array(9).fill('..........')];
  const levels = [
    { name: 'Own', values: { paddleWidth: 150 }, rows },
    { name: 'Plain', rows },
  ];
  const run = brick.start({ mode: 'deluxe', levels, bot: 'expert' });
  run.step(5);
  run.scene.retune({ paddleWidth: 120 });
  expect(run.scene.tuning.paddleWidth).toBe(150);
  run.until(({ level }) => level === 2);
  expect(run.scene.tuning.paddleWidth).toBe(120);
  expect(brick.replay(run.scene.recording()).simulation.stateHash()).toBe(
    run.simulation.stateHash(),
  );
});

describe('a variant’s levels', () => {
  const level = { name: 'One', goal: { pipes: 3 } };

  test.each([
    [{ goal: { pipes: 0 } }, 'Its goal is {"pipes":0}'],
    [{ goal: { score: 1, seconds: 1 } }, 'one count'],
    [{ goal: { within: 5 } }, 'Its goal is'],
    [{ goal: { fish: 1 } }, 'It asks for "fish", but classic counts score, seconds, pipes'],
    [{ goal: { constructor: 1 } }, 'It asks for "constructor"'],
    [{ stars: [{ score: 1 }] }, 'Its stars are'],
    [{ values: [] }, 'Its values are'],
    [{ values: { gravity: -4 } }, 'gravity is -4, but it must be'],
    [{ rows: [] }, 'It has "rows"'],
  ])('refuse %j, and name the level', (parts, message) => {
    const open = () => fit(flappy, { levels: [level, { ...level, ...parts }] });
    expect(open).toThrow(message);
    expect(open).toThrow(/^level 2: /);
  });

  test('cannot change a value that is fixed for a whole run', () => {
    const levels = [{ ...brick.playable.levels.released[0], values: { firstLevel: 2 } }];
    expect(() => fit(brick, { mode: 'deluxe', levels })).toThrow('firstLevel is fixed');
  });

  test('give it an identity that ignores their names and colours', () => {
    const idOf = (parts) => fit(flappy, { levels: [{ ...level, ...parts }] }).info.id;
    const colour = Object.keys(flappy.playable.tuningFile.palette)[0];
    expect(idOf({ name: 'Two', values: { [colour]: '#000000' } })).toBe(idOf());
    expect(idOf({ goal: { pipes: 4 } })).not.toBe(idOf());
    expect(fit(flappy, { levels: [] }).info.id).toBe(fit(flappy, {}).info.id);
  });

  test('lie beside a word list, or carry none of the released words', () => {
    const levels = [{ name: 'One', goal: { words: 1 } }];
    const { released } = hangman.playable.levels;
    expect(fit(hangman, { levels: { ...released, levels } }).levels).toEqual({ levels });
    const own = fit(hangman, { levels: { words: ['otter', 'yak'], levels } }).levels;
    const run = hangman.start({ levels: own, level: 1, bot: 'expert' });
    expect(['otter', 'yak']).toContain(run.scene.puzzle.entry.written);
    expect(hangman.setup({ levels: own }).levels).toEqual({ deal: 'all', words: ['otter', 'yak'] });
  });

  test('open whole from a stored file', () => {
    expect(fit(flappy, shared).levels).toEqual(shared.levels);
  });

  test('are checked in a replay too', () => {
    const recording = alone(flappy, level).scene.recording();
    const obstacle = (parts) =>
      fitToGame(flappy.entry, flappy.playable, {
        ...recording,
        setup: { ...recording.setup, ...parts },
      }).obstacle;
    expect(obstacle({ level: 7 })).toBeUndefined();
    expect(obstacle({ level: 0 })).toContain('There is no level 0');
    expect(obstacle({ levels: undefined })).toContain('There is no level 1');
    expect(obstacle({ levels: [{ ...level, values: { gravity: 999 } }] })).toContain('gravity');
  });
});

describe('stock levels that are played one at a time', () => {
  const mode = 'deluxe';
  const { entry } = flappy;
  const levels = [1, 2].map((pipes) => ({ name: `${pipes}`, goal: { pipes } }));
  const withFile = (list) => ({
    ...flappy.playable,
    levels: defineLevels({ modes: [mode], file: { version: 1, levels: list } }),
  });
  const playable = withFile(levels);
  const setup = (choices) => setupFor(entry, playable, { seed: 'a', mode, ...choices });

  test('leave the endless run and its variants as they were', () => {
    expect(setup()).not.toHaveProperty('levels');
    expect(customRulesOf(playable, setup())).toBeUndefined();
    const variant = completeVariant(entry, playable, readVariant({ game: entry.id, mode }));
    expect(variant.levels).toBeUndefined();
    expect(fitVariant(entry, playable, withLegacy(playable, variant))).toEqual(
      fitVariant(entry, { ...playable, levels: undefined }, variant),
    );
  });

  test('are offered in their mode, on the game’s own values', () => {
    const count = (choices) => choosableLevels(playable, setup(choices)).length;
    const { tuning } = setup();
    const colour = Object.keys(playable.tuningFile.palette)[0];
    expect([count(), count({ tuning: { ...tuning, [colour]: '#000000' } })]).toEqual([2, 2]);
    expect([count({ mode: 'classic' }), count({ tuning: { ...tuning, gravity: 0.01 } })]).toEqual([
      0, 0,
    ]);
  });

  test('are the game’s own rules, until the file changes', () => {
    const played = setup({ level: 2 });
    expect(customRulesOf(playable, played)).toBeUndefined();
    expect(customRulesOf(withFile(levels.toReversed()), played)).toBeDefined();
  });

  test('fail the build if a value does not fit', () => {
    const text = JSON.stringify({ version: 1, levels: [{ values: { gravty: 1 } }] });
    expect(checkLevelsText(entry.id, playable, text).problem).toMatch(
      /^scenes\/flappy-bird\/levels.json: level 1: gravty .* Did you mean gravity/,
    );
  });
});
