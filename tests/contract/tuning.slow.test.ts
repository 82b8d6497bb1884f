import { describe, expect, test } from 'vitest';
import { Random } from '#kit/run/random.ts';
import { checkTuning } from '#kit/tuning/check.ts';
import { fieldsOf } from '#kit/tuning/schema.ts';
import { handSteppedFrames } from '../harness/frames';
import { loadGame, MINUTE, MODES_UNDER_TEST, seeds } from '../harness/games';
import { mount, pictureOf } from '../harness/mount';
import { monkey, randomOptions } from '../harness/random-input';

/**
 * For a value that ordinary play is slow to reach, a game's `probes.ts` names a situation in which
 * it shows: `{ [key]: { tuning, options, bot, seed, ticks, arrange(run), act(run) } }`, all optional.
 * `arrange` is called once and `act` before each tick; with neither a bot nor `act`, nobody plays.
 */
const probes = import.meta.glob('../games/*/probes.ts', { eager: true, import: 'default' });
const frames = handSteppedFrames();

function alternatives(field, value) {
  if (field.kind === 'color') return [value === '#123456' ? '#654321' : '#123456'];
  if (field.kind === 'toggle') return [!value];
  return [field.min, field.max, value - field.step, value + field.step].filter(
    (other) => other !== value,
  );
}

function randomValue(field, random) {
  if (field.kind === 'color') return `#${random.integer(0x100000, 0xffffff).toString(16)}`;
  if (field.kind === 'toggle') return random.chance(0.5);
  if (random.chance(0.5)) return random.pick([field.min, field.max]);
  const value = random.between(field.min, field.max);
  return Number.isInteger(field.step) ? Math.round(value) : value;
}

describe.each(MODES_UNDER_TEST)('%s, %s, when tuned', async (id, mode) => {
  const game = await loadGame(id);
  const { schema, art } = game.playable;
  const fields = fieldsOf(schema, mode);
  const isValid = (tuning) => checkTuning(schema, mode, tuning, game.values(mode)).ok;

  /** Plays two tunings side by side until anything that a player could see differs. */
  function runsDiffer(situation, change) {
    const { ticks = MINUTE, arrange, act, isMonkey } = situation;
    const players = [{}, change].map((edit) => {
      const run = game.start({ mode, ...situation, tuning: { ...situation.tuning, ...edit } });
      arrange?.(run);
      return { run, move: isMonkey ? monkey(game, run, 'probe') : () => act?.(run) };
    });
    for (let tick = 0; tick < ticks; tick += 10) {
      const [one, other] = players.map(({ run, move }) => {
        for (let step = 0; step < 10; step++) {
          move();
          run.step();
        }
        return run.simulation.stateHash() + run.scene.phase;
      });
      if (one !== other) return true;
      if (players[0].run.scene.phase === 'finished') break;
    }
    return false;
  }

  async function picturesDiffer(situation, change) {
    const pictures = [];
    for (const edit of [{}, change]) {
      const setup = game.setup({ mode, ...situation, tuning: { ...situation.tuning, ...edit } });
      const host = await mount(game, frames, {
        setup,
        pilot: game.pilot('expert'),
        autoStart: true,
      });
      const film = [];
      for (let shot = 0; shot < 60; shot++) {
        frames.step(1, 50);
        film.push(pictureOf(host.scene));
      }
      pictures.push(film.join());
      host.destroy();
    }
    return pictures[0] !== pictures[1];
  }

  function artDiffers(situation, change) {
    const [one, other] = [{}, change].map((edit) => {
      const { tuning, options } = game.setup({
        mode,
        ...situation,
        tuning: { ...situation.tuning, ...edit },
      });
      return JSON.stringify(art(tuning, options));
    });
    return one !== other;
  }

  test('has no value that changes neither the run nor the picture', async () => {
    const ordinary = [{ bot: 'expert' }, { isMonkey: true }, { bot: 'novice', ticks: 5 * MINUTE }];
    const dead = [];
    for (const [key, field] of fields) {
      const probe = probes[`../games/${id}/probes.ts`]?.[key];
      const situations = probe ? [probe, ...ordinary] : ordinary;
      const trials = situations.flatMap((situation) =>
        alternatives(field, game.values(mode)[key])
          .map((value) => [situation, { [key]: value }])
          .filter(
            ([, change]) =>
              isValid({ ...situation.tuning, ...change }) && isValid(situation.tuning ?? {}),
          ),
      );
      const alive =
        trials.some((trial) => artDiffers(...trial)) ||
        trials.some((trial) => runsDiffer(...trial)) ||
        (trials.length > 0 && (await picturesDiffer(...trials[0])));
      if (!alive) dead.push(key);
    }
    expect(dead).toEqual([]);
  });

  /** Changes as many of the given fields as can be changed together. */
  function randomTuning(random, among, base = {}) {
    let tuning = base;
    for (const [key, field] of random.shuffled(among)) {
      const tried = { ...tuning, [key]: randomValue(field, random) };
      if (random.chance(0.7) && isValid(tried)) tuning = tried;
    }
    return tuning;
  }

  test('plays any valid tuning, also when changed mid-run, and replays it', async () => {
    for (const seed of seeds(10)) {
      const random = new Random(seed);
      const tuning = randomTuning(random, fields);
      const later = randomTuning(
        random,
        fields.filter(([, field]) => !field.restarts),
        tuning,
      );
      const setup = game.setup({
        mode,
        seed,
        tuning,
        options: randomOptions(game.mode(mode), seed),
      });
      const pilot = game.pilot(random.pick(['novice', 'expert']));
      const host = await mount(game, frames, { setup, pilot, autoStart: true });
      host.bus.emit('configure', { speed: 4, showGuides: true });
      frames.step(8, 100);
      // A change after the end is no part of the run, so no replay has it.
      if (!host.scene.result) host.bus.emit('retune', later);
      await frames.settle();
      frames.step(40, 100);

      const context = JSON.stringify({ seed, tuning, later });
      expect(host.seen.failed, context).toEqual([]);
      const { recording, stateHash, score } = host.handle.inspect();
      expect(recording.ticks, context).toBeGreaterThan(0);
      expect(Number.isInteger(score), context).toBe(true);
      expect(
        host.handle.figures().filter(({ value }) => !Number.isFinite(value)),
        context,
      ).toEqual([]);
      expect(game.replay(recording).simulation.stateHash(), context).toBe(stateHash);
      host.destroy();
    }
  });
});
