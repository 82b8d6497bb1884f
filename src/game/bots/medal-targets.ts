import type { SkillId } from '#kit/contract/bot.ts';
import type { RunSetup } from '#kit/contract/run.ts';
import { Random } from '#kit/run/random.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { isLongEnough } from '#account/progress/rewards.ts';
import { uniqueBy } from '#account/progress/tables.ts';
import { MEDAL_NAMES, type MedalTarget, type MedalTargets } from '#runs/daily/medals.ts';
import { MINUTE, playRun, type BotRun, type GameWithBot } from './bot-runs';
import { medals } from './rivals.json';
import type { Work } from './time-slices';

/** The expert reacts faster than a person can, so it plays only if the others leave too few results. */
const BATCHES: readonly (readonly SkillId[])[] = [
  ['novice', 'regular'],
  ['novice', 'regular'],
  ['novice', 'regular', 'expert'],
];

/** The different results of real attempts, worst first. Only wins are told apart by time. */
function ladderOf(runs: readonly BotRun[]): MedalTarget[] {
  const results = runs
    .filter(({ score, ticks, ending }) => score > 0 && isLongEnough(ticks, ending?.outcome))
    .map(({ score, ticks, ending }): MedalTarget => {
      return ending?.outcome === 'win' ? [score, Math.ceil(ticks / TICKS_PER_SECOND)] : [score];
    });
  const slowest = Number.MAX_SAFE_INTEGER;
  return uniqueBy(results, String).sort(
    (a, b) => a[0] - b[0] || (b[1] ?? slowest) - (a[1] ?? slowest),
  );
}

/** One step of the ladder for each medal, and a higher one for each better medal. */
function pickTargets(ladder: readonly MedalTarget[]): MedalTargets {
  let step = -1;
  const picked = medals.places.flatMap((place, medal) => {
    const highest = ladder.length - (medals.places.length - medal);
    step = Math.min(highest, Math.max(step + 1, Math.round(place * (ladder.length - 1))));
    return ladder.slice(step, step + 1);
  });
  return picked.map((target, medal) =>
    picked[medal - 1]?.[0] === target[0] ? target : [target[0]],
  );
}

/** Three results that bots reach on this course, the same on any device, if they reach so many. */
export function* findMedalTargets(
  game: GameWithBot,
  setup: RunSetup,
): Work<MedalTargets | undefined> {
  const runs: BotRun[] = [];
  for (const skills of BATCHES) {
    for (const skill of skills) {
      for (let count = 0; count < medals.runsPerSkill; count++) {
        // The course stays the same, and the bot's mistakes differ.
        const random = new Random(`${setup.seed}:attempt-${runs.length}`);
        const player: GameWithBot = {
          ...game,
          createBot: (bot) => game.createBot({ ...bot, random }),
        };
        runs.push(yield* playRun(player, { setup, skill, limit: medals.minutes * MINUTE }));
      }
    }
    const ladder = ladderOf(runs);
    if (ladder.length >= MEDAL_NAMES.length) return pickTargets(ladder);
  }
  return undefined;
}
