import { describe, expect, test } from 'vitest';
import * as runtime from '#kit/host/runtime.ts';
import { Random } from '#kit/run/random.ts';
import { MINUTE } from '#game/bots/bot-runs.ts';
import { runInSlices } from '#game/bots/time-slices.ts';
import { median } from '#pages/studio/playtest/figure.ts';
import { playtest, runsOf, sideFigure } from '#pages/studio/playtest/playtest.ts';
import { RunLog } from '#pages/studio/playtest/run-log.ts';
import { endingBins, scoreBins, timeBins, warningsFor } from '#pages/studio/playtest/summary.ts';
import { loadGame } from '../../harness/games';

const THREE_SEEDS = { leastSeeds: 3, mostSeeds: 3, ticks: Infinity };

async function sideFor(tuning, bot) {
  const game = await loadGame('flappy-bird');
  const botsMade = { count: 0 };
  const makeBot = bot ?? (await game.entry.loadBot()).default;
  const createBot = (...parts) => (botsMade.count++, makeBot(...parts));
  const rig = { runtime, engine: game.engine, playable: game.playable, createBot };
  const setup = game.setup({ tuning });
  const side = { setup, play: new RunLog().playerOf(rig, setup), runs: [] };
  return { game, side, botsMade };
}

const played = async (side) => (await runInSlices(playtest([side], 'time', THREE_SEEDS)))[0].runs;

describe('a playtest', () => {
  test('reports what each bot does in the real scene, and warns of nothing in a fair game', async () => {
    const { game, side } = await sideFor();
    const runs = await played(side);
    expect(runs).toHaveLength(9);
    for (const { setup, skill, score, ticks, ending } of runs) {
      const { scene } = game.start({ seed: setup.seed, bot: skill }).simulation.runTo(10 * MINUTE);
      expect([score, ticks, ending]).toEqual([scene.score, scene.tick, scene.result]);
    }
    expect(warningsFor(runs)).toEqual([]);
  });

  test('leaves no scene behind when cancelled, and shares its runs without changing an answer', async () => {
    const { game, side, botsMade } = await sideFor({ gap: 110 });
    const scenes = game.engine.phaser.scene.scenes.length;
    const job = new AbortController();
    await runInSlices(playtest([side], 'time', THREE_SEEDS), job.signal, () => job.abort());
    expect(game.engine.phaser.scene.scenes).toHaveLength(scenes);

    const runs = await played(side);
    botsMade.count = 0;
    expect(await played(side)).toEqual(runs);
    const again = (stop) => runInSlices(side.play('novice', side.setup.tuning, 'playtest-1', stop));
    expect(await again({ seconds: 180 })).toBe(runs[0]);
    expect(botsMade.count).toBe(0);
    expect(await again({ seconds: 0.5 })).toMatchObject({ ticks: 30, ending: undefined });
  });

  test('warns when the best bot cannot score', async () => {
    const flapsForEver =
      ({ scene, hands }) =>
      () =>
        scene.tick % 4 === 0 && hands.tap('flap');
    const runs = await played((await sideFor({}, flapsForEver)).side);
    expect(warningsFor(runs)).toEqual([expect.stringContaining('The best bot cannot score')]);
  });

  test('warns when runs never end', async () => {
    const easy = { gap: 300, birdSize: 16, pipeWidth: 30, maxGapShift: 0, gravity: 0.3, jump: -5 };
    const runs = await played((await sideFor(easy)).side);
    expect(warningsFor(runs)).toEqual([expect.stringContaining('Runs may never end')]);
  });

  /** Its runs have exponential lengths, with this median. */
  const modelSide = (seconds) => ({
    setup: {},
    runs: [],
    *play(skill, _, seed) {
      yield;
      const ticks = -60 * seconds * Math.log2(1 - new Random(seed).next());
      return { skill, score: 0, ticks, ending: { outcome: 'loss' } };
    },
  });

  test('plays on while a difference is within the margin, but not for ever', async () => {
    const seedsFor = async (seconds) => {
      const [side] = await runInSlices(playtest([modelSide(5), modelSide(seconds)], 'time'));
      return runsOf(side, 'novice').length;
    };
    expect(await seedsFor(20)).toBe(100);
    expect(await seedsFor(7.5)).toSatisfy((seeds) => seeds > 100 && seeds < 1000);
    expect(await seedsFor(5.2)).toBe(1000);
  });

  test("shows a search's own figure for the bot and the measure that it checked", async () => {
    const checked = { aim: { skill: 'novice', measure: 'time' }, after: { amount: 5, runs: 800 } };
    const [side] = await runInSlices(playtest([{ ...modelSide(5), checked }], 'time'));
    expect(sideFigure(side, 'novice', 'time')).toBe(checked.after);
    expect(sideFigure(side, 'novice', 'score').runs).toBe(100);
    expect(sideFigure(side, 'expert', 'time').runs).toBe(100);
  });
});

describe('the summary', () => {
  const run = (score, seconds, reason) => ({
    score,
    ticks: seconds * 60,
    ending: reason && { reason },
  });
  const sides = [
    [run(0, 2, 'Wall'), run(4, 9, 'Tail'), run(31, 60)],
    [run(5, 10, 'Tail'), run(9, 41, 'Tail')],
  ];
  const counts = (bins) =>
    bins.map((bin) => [bin.label, ...bin.sides.map(({ length }) => length)].join(' '));

  test('puts both sides in the same bins', () => {
    expect(counts(scoreBins(sides)).join()).toBe(
      '0–4 2 0,5–9 0 2,10–14 0 0,15–19 0 0,20–24 0 0,25–29 0 0,30–34 1 0',
    );
    expect(counts(timeBins(sides)).join()).toBe(
      '0:00–0:09 2 0,0:10–0:19 0 1,0:20–0:29 0 0,0:30–0:39 0 0,0:40–0:49 0 1,Past the limit 1 0',
    );
    expect(counts(endingBins(sides))).toEqual(['Tail 1 2', 'Wall 1 0', 'Still playing 1 0']);
  });

  test('takes the middle of an odd or an even count', () => {
    expect([median([10, 1, 2]), median([10, 1, 2, 3])]).toEqual([2, 2.5]);
  });

  test('warns when the best bot scores but loses at once', () => {
    const runs = ['novice', 'expert'].map((skill) => ({
      skill,
      score: 9,
      ticks: 90,
      ending: { outcome: 'loss' },
    }));
    expect(warningsFor(runs)).toEqual([expect.stringContaining('within 5 seconds')]);
  });
});
