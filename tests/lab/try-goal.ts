import { loadGameWithBot, MINUTE, playRun } from '#game/bots/bot-runs.ts';
import { runInSlices } from '#game/bots/time-slices.ts';
import { findGame } from '#lib/games.ts';
import { botPlay } from '#pages/studio/balance/bot-play.ts';
import { measureEffects, suggestedKeys } from '#pages/studio/balance/effects.ts';
import { findValues } from '#pages/studio/balance/search.ts';
import { mean, median } from '#pages/studio/playtest/figure.ts';
import { RunLog } from '#pages/studio/playtest/run-log.ts';

/** Runs of the check stop this far past the goal, which is also the largest miss that it can see. */
const REACH = 1.3;

async function open({ id, mode = 'classic' }) {
  const entry = findGame(id);
  const game = await loadGameWithBot(entry);
  const setup = game.runtime.setupFor(entry, game.playable, { mode, seed: '' });
  const rules = { schema: game.playable.schema, mode };
  return { game, setup, rules, play: new RunLog().playerOf(game, setup) };
}

/** The values that the Balance tab ticks for a goal. */
export async function tickedFor(goal) {
  const { setup, rules, play } = await open(goal);
  const { skill, measure } = goal;
  const work = measureEffects(rules, setup.tuning, measure, botPlay(play, { skill, measure }));
  return suggestedKeys(await runInSlices(work));
}

/** What Find Values answers, and the longest that the page went without a turn meanwhile. */
export async function findGoal(aim, keys) {
  const { setup, rules, play } = await open(aim);
  let [last, longestSliceMs] = [performance.now(), 0];
  const work = findValues({ rules, start: setup.tuning, keys, aim }, botPlay(play, aim));
  const answer = await runInSlices(work, undefined, () => {
    const now = performance.now();
    [longestSliceMs, last] = [Math.max(longestSliceMs, now - last), now];
  });
  return { ...answer, longestSliceMs };
}

/** A goal's figure with some values changed, on seeds that the studio never deals. */
export async function freshFigure(goal, changes, seeds) {
  const { game, setup } = await open(goal);
  const { skill, measure, target } = goal;
  const amounts = [];
  function* work() {
    while (amounts.length < seeds) {
      const seed = `bench-${amounts.length}`;
      const { ticks, score, ending } = yield* playRun(game, {
        setup: { ...setup, tuning: { ...setup.tuning, ...changes }, seed },
        skill,
        limit: measure === 'time' ? REACH * target * 60 : 10 * MINUTE,
        afterTick: (scene) => measure === 'score' && scene.score > REACH * target,
      });
      amounts.push({ time: ticks / 60, score, wins: ending?.outcome === 'win' ? 100 : 0 }[measure]);
    }
  }
  await runInSlices(work());
  return measure === 'wins' ? mean(amounts) : median(amounts);
}
