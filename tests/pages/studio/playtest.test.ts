import { describe, expect, test } from 'vitest';
import * as runtime from '#kit/host/runtime.ts';
import { MINUTE } from '#game/bots/bot-runs.ts';
import { runInSlices } from '#game/bots/time-slices.ts';
import { newBatch, playtest } from '#pages/studio/playtest/playtest.ts';
import {
  endingBins,
  median,
  scoreBins,
  timeBins,
  warningsFor,
} from '#pages/studio/playtest/summary.ts';
import { loadGame } from '../../harness/games';

async function rigFor(id, bot) {
  const game = await loadGame(id);
  const createBot = bot ?? (await game.entry.loadBot()).default;
  return { game, rig: { runtime, engine: game.engine, playable: game.playable, createBot } };
}

async function played(id, tuning, bot) {
  const { game, rig } = await rigFor(id, bot);
  const batch = newBatch('Edited', game.setup({ tuning }), 1);
  await runInSlices(playtest(rig, [batch], 3), new AbortController().signal);
  return { game, batch };
}

describe('a playtest', () => {
  test('reports what each bot does in the real scene, and warns of nothing in a fair game', async () => {
    const { game, batch } = await played('flappy-bird');
    expect(batch.runs).toHaveLength(9);
    for (const { setup, skill, score, ticks, ending } of batch.runs) {
      const { scene } = game.start({ seed: setup.seed, bot: skill }).simulation.runTo(MINUTE);
      expect([score, ticks, ending]).toEqual([scene.score, scene.tick, scene.result]);
    }
    expect(warningsFor(batch)).toEqual([]);
  });

  test('stops when cancelled, leaves no scene behind, and goes on to the same result', async () => {
    const { game, rig } = await rigFor('flappy-bird');
    const scenes = game.engine.phaser.scene.scenes.length;
    const batch = newBatch('Edited', game.setup(), 1);
    const job = new AbortController();
    await runInSlices(playtest(rig, [batch], 3), job.signal, () => job.abort());
    expect(batch.runs.length).toBeLessThan(9);
    expect(game.engine.phaser.scene.scenes).toHaveLength(scenes);

    await runInSlices(playtest(rig, [batch], 3), new AbortController().signal);
    expect(batch).toEqual((await played('flappy-bird')).batch);
  });

  test('warns when the best bot cannot score', async () => {
    const flapsForEver =
      ({ scene, hands }) =>
      () =>
        scene.tick % 4 === 0 && hands.tap('flap');
    const { batch } = await played('flappy-bird', {}, flapsForEver);
    expect(warningsFor(batch)).toEqual([expect.stringContaining('The best bot cannot score')]);
  });

  test('warns when runs never end, but not when they are merely long', async () => {
    const easy = { gap: 300, birdSize: 16, pipeWidth: 30, maxGapShift: 0, gravity: 0.3, jump: -5 };
    const endless = await played('flappy-bird', easy);
    expect(warningsFor(endless.batch)).toEqual([expect.stringContaining('Runs may never end')]);
    const long = await played('pacman', { stepInterval: 400 });
    expect(long.batch.overtime).toHaveLength(1);
    expect(warningsFor(long.batch)).toEqual([]);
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
    const runs = [{ skill: 'expert', score: 9, ticks: 90, ending: { outcome: 'loss' } }];
    expect(warningsFor({ runs, overtime: [] })).toEqual([
      expect.stringContaining('within 5 seconds'),
    ]);
  });
});
