import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as runtime from '#kit/host/runtime.ts';
import { Random } from '#kit/run/random.ts';
import { readGoldens } from '../../scripts/goldens';
import { codeOf } from '#runs/replay/code-of.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { decodeReplay } from '#runs/replay/codec.ts';
import { playBack, verifiedResult } from '#game/play-back.ts';
import { loadGame, MINUTE, MODES_UNDER_TEST } from '../harness/games';
import { monkey, randomOptions } from '../harness/random-input';
import { fixture } from '../runs/support';

const GOLDENS = readGoldens();
/** A generous origin and sub-path. */
const ADDRESS = 'https://some-publisher.github.io/gamebar/replay#';
const linkLength = (game, recording) =>
  ADDRESS.length + codeOf(game.playable, { recording, score: 12_345, name: 'Ada Lovelace' }).length;

function throughLink(game, recording) {
  const { recording: sent } = decodeReplay(codeOf(game.playable, { recording, score: 0 }));
  return fitToGame(game.entry, game.playable, sent).recording;
}

/** `SIZES=1` prints the figures that docs/replays.md quotes. */
function expectLink(label, length, limit) {
  if (process.env.SIZES) process.stdout.write(`${label}: ${length} characters\n`);
  expect(length).toBeLessThan(limit);
}

describe.each(MODES_UNDER_TEST)('%s, %s', async (id, mode) => {
  const game = await loadGame(id);

  test('reaches the same state from a link: its golden run, and any input', () => {
    const golden = GOLDENS.find(({ name }) => name === `${id}, ${mode}`);
    const { result } = game.replay(throughLink(game, golden.recording)).scene;
    expect(result).toMatchObject({ score: golden.score, ticks: golden.played.ticks });

    const run = game.start({ mode, options: randomOptions(game.mode(mode), 'link') });
    const act = monkey(game, run, 'link', 0.5);
    for (let step = 0; step < 600; step++) {
      act();
      run.step();
    }
    const copy = game.replay(throughLink(game, run.scene.recording()));
    expect(copy.simulation.stateHash()).toBe(run.simulation.stateHash());
  });

  test('fits two minutes of bot play into 2,000 characters', () => {
    // Runs that end sooner are laid end to end.
    const input = [];
    let ticks = 0;
    for (let round = 0; ticks < 2 * MINUTE; round++) {
      const run = game.start({ mode, seed: `size-${round}`, bot: 'regular' });
      const { log, ticks: length } = run.simulation.runTo(2 * MINUTE - ticks).scene.recording();
      input.push(...log.input.map(([tick, ...change]) => [ticks + tick, ...change]));
      ticks += length;
      for (const held of run.scene.inputState.active.keys()) input.push([ticks - 1, held, 0]);
    }
    const recording = { setup: game.setup({ mode }), log: { input, tuning: [] }, ticks };
    expectLink(`${id}, ${mode}`, linkLength(game, recording), 2000);
  });
});

describe('two minutes of input modelled on a person', async () => {
  const game = await loadGame('space-invaders');
  const lengthOf = (input) =>
    linkLength(game, {
      setup: game.setup({ mode: 'deluxe' }),
      log: { input: input.sort((a, b) => a[0] - b[0]), tuning: [] },
      ticks: 2 * MINUTE + 60,
    });

  function presses(random, names, perSecond) {
    const input = [];
    for (let tick = 0; tick < 2 * MINUTE;) {
      const [name, hold] = [random.pick(names), random.integer(3, 8)];
      input.push([tick, name, 1], [tick + hold, name, 0]);
      tick += hold + 1 + Math.floor(-Math.log(1 - random.next()) * (60 / perSecond - 6));
    }
    return input;
  }

  /** Strokes that never rest, with the bell-shaped speed of a hand, and a tremor on every frame. */
  function drag(random, strokeTicks, tremor) {
    const input = [];
    for (let tick = 0, from = 250; tick < 2 * MINUTE;) {
      const [to, length] = [random.between(25, 475), random.integer(strokeTicks, 2 * strokeTicks)];
      for (let step = 0; step < length; step++, tick++) {
        const u = step / length;
        const along = u ** 3 * (10 - 15 * u + 6 * u * u);
        const x = Math.round(from + (to - from) * along + random.between(-tremor, tremor));
        if (x !== input.at(-1)?.[2]) input.push([tick, 'x', x]);
      }
      from = to;
    }
    return input;
  }

  test('four keys at four presses a second fit into 2,000 characters', () => {
    const input = presses(new Random('keys'), ['left', 'right', 'up', 'down'], 4);
    expect(input.length / 2).toBeGreaterThan(440);
    expectLink('keys', lengthOf(input), 2000);
  });

  test.each([
    ['calm', 30, 1],
    ['frantic', 15, 2],
  ])('a %s drag at 60 Hz, with a thumb on fire, fits into 8,000', (label, stroke, tremor) => {
    const random = new Random(label);
    const input = [...drag(random, stroke, tremor), ...presses(random, ['fire'], 3)];
    expect(input.length).toBeGreaterThan(6000);
    expectLink(`${label} drag`, lengthOf(input), 8000);
  });
});

describe('a stranger’s recording', async () => {
  const game = await loadGame('snake');
  const { entry, playable } = game;
  const setup = runtime.setupFor(entry, playable, { seed: 'fit' });
  const fit = (changes, tuning = [], to = entry) =>
    fitToGame(to, playable, {
      setup: { ...setup, ...changes },
      log: { input: [], tuning },
      ticks: 9,
    });

  test('keeps its own tuning, and is marked tuned only if that differs', () => {
    expect(fit({})).toMatchObject({ ok: true, tuned: false });
    const foodScore = setup.tuning.foodScore + 1;
    expect(fit({ tuning: { foodScore } })).toMatchObject({
      tuned: true,
      recording: { setup: { tuning: { foodScore } } },
    });
    expect(fit({}, [[3, 'foodScore', foodScore]]).tuned).toBe(true);
  });

  test('opens when the game has gained or lost a value since', () => {
    const { queuedTurns: _gained, ...older } = setup.tuning;
    const { recording, tuned } = fit({ tuning: { ...older, lost: 1 } });
    expect([recording.setup.tuning, tuned]).toEqual([setup.tuning, false]);
  });

  test('cannot switch on a Deluxe value in Classic', () => {
    expect(fit({ tuning: { lives: 9 } }).recording.setup.tuning).toEqual(setup.tuning);
  });

  test.each([
    [{ tuning: { gridSize: 1e9 } }, [], /gridSize is 1000000000, but it must be/],
    [{ tuning: { snakeColor: '"/><image href="x' } }, [], /snakeColor is .* must be a colour/],
    [{ tuning: { gridSize: 10, startColumn: 15 } }, [], /startColumn is 15, but with gridSize/],
    [{}, [[3, 'stepInterval', 0]], /stepInterval is 0, but/],
    [{}, [[3, 'gridSize', 21]], /gridSize changes mid-run/],
    [{}, [[3, '__proto__', 1]], /has no such value/],
    [{ rulesVersion: 0 }, [], /earlier rules: version 0/],
    [{ rulesVersion: 999 }, [], /newer rules: version 999/],
  ])('is not run with %j and changes %j', (changes, live, obstacle) => {
    expect(fit(changes, live)).toEqual({ ok: false, obstacle: expect.stringMatching(obstacle) });
  });

  test('is not run with a mode or a choice that the game lacks', () => {
    const options = [{ id: 'size', default: '3', choices: [{ value: '3' }] }];
    const plainer = { ...entry, modes: { classic: { ...entry.modes.classic, options } } };
    expect(fit({ mode: 'deluxe' }, [], plainer).obstacle).toMatch(/no Deluxe mode/);
    expect(fit({ options: { size: '99' } }, [], plainer).obstacle).toMatch(/sets size to “99”/);
    expect(fit({}, [], plainer).recording.setup.options).toEqual({ size: '3' });
  });

  test('plays back a live change at its tick', () => {
    const run = game.start({ bot: 'expert' });
    run.step(300);
    run.scene.retune({ foodScore: 77 });
    run.step(600);
    const copy = game.replay(throughLink(game, run.scene.recording()));
    expect(copy.scene.score % 10).not.toBe(0);
    expect(copy.simulation.stateHash()).toBe(run.simulation.stateHash());
  });
});

describe('verification', async () => {
  const game = await loadGame('snake');
  const loaded = { runtime, playable: game.playable };
  const golden = GOLDENS.find(({ name }) => name === 'snake, classic');
  const recording = throughLink(game, golden.recording);
  const { score } = golden;
  const verify = async (claim) => verifiedResult(claim, await playBack(loaded, claim.recording));

  /** Each look at the clock costs a millisecond. */
  function slowMachine() {
    let now = 0;
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
    onTestFinished(() => clock.mockRestore());
  }

  test('bears out only the score and the length that playback reaches', async () => {
    expect(await verify({ recording, score })).toEqual(game.replay(recording).scene.result);
    expect(await verify({ recording, score: score + 1 })).toBeUndefined();
    for (const ticks of [recording.ticks - 1, recording.ticks + 1]) {
      expect(await verify({ recording: { ...recording, ticks }, score })).toBeUndefined();
    }
  });

  test('bears out a link frozen at the first release, unless the rules have changed since', async () => {
    const sent = decodeReplay(fixture('v1-snake-link.txt'));
    const { recording: fitted, obstacle } = fitToGame(game.entry, game.playable, sent.recording);
    if (game.entry.rulesVersion > 1) expect(obstacle).toMatch(/earlier rules/);
    else expect(await verify({ ...sent, recording: fitted })).toMatchObject({ score: 640 });
  });

  test('gives the page a turn between slices', async () => {
    slowMachine();
    let turns = 0;
    const turnsSeen = [];
    const onProgress = () => {
      turnsSeen.push(turns);
      setImmediate(() => turns++);
    };
    await playBack(loaded, recording, { onProgress });
    expect(turnsSeen.length).toBeGreaterThan(10);
    expect(turnsSeen).toEqual(turnsSeen.map((_, index) => index));
  });

  test('stops when the page is left, and leaves no scene behind', async () => {
    slowMachine();
    const scenes = () => game.engine.phaser.scene.scenes.length;
    const [before, leaving] = [scenes(), new AbortController()];
    const onProgress = vi.fn(() => leaving.abort());
    const playing = playBack(loaded, recording, { signal: leaving.signal, onProgress });
    await expect(playing).rejects.toMatchObject({ name: 'AbortError' });
    expect([onProgress.mock.calls.length, scenes()]).toEqual([1, before]);
  });
});
