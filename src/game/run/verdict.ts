// Step 4 of a run: its result is compared with its rival's, or with the day's medals.
import { MODE_NAMES, type GameEntry } from '#kit/contract/entry.ts';
import { modeOf } from '#kit/contract/modes.ts';
import type { RunResult } from '#kit/contract/run.ts';
import { isRealAttempt } from '#account/progress/rewards.ts';
import type { Verdict } from '#account/progress/finish.ts';
import { leadOver, type Ranked } from '#runs/ranking/compare.ts';
import { loadGameWithBot, playRun } from '../bots/bot-runs';
import { dailyTargets } from '../bots/daily-targets';
import { runInSlices } from '../bots/time-slices';
import { BOT_NAMES } from '#runs/ranking/bot-names.ts';
import { countingOf } from '#runs/record/counting.ts';
import { medalFor, type MedalTargets } from '#runs/daily/medals.ts';
import type { Race } from '#runs/ranking/race.ts';
import { LONGEST_REMATCH, type RaceResult } from '#runs/ranking/race-result.ts';
import { addressOf } from '#runs/record/address.ts';
import type { FinishedRun, RunTerms } from '#runs/record/record.ts';
import { BOT_TICKS } from './rival';

/** A verdict, with what the finish dialog needs to explain it. */
export interface Judgement extends Verdict {
  readonly targets?: MedalTargets;
  readonly botWasStopped?: boolean;
}

interface RivalResult extends Ranked {
  readonly timed?: boolean;
  readonly wasStopped?: boolean;
}

const ranked = (result: RunResult): RivalResult => ({ ...result, won: result.outcome === 'win' });
const timeOf = ({ timed, tieBreak }: RivalResult): number | undefined =>
  timed ? tieBreak : undefined;

/** The bot's whole run, of which the player may have seen only the start. */
async function botResult(game: GameEntry, run: FinishedRun): Promise<RivalResult | undefined> {
  const { bot: skill, mode } = run.record;
  if (!skill) return undefined;
  const plan = { setup: run.recording.setup, skill, limit: BOT_TICKS };
  const played = await runInSlices(playRun(await loadGameWithBot(game), plan));
  if (!played) return undefined;
  const { score, ending } = played;
  const { turnBased, tieBreak } = modeOf(game, mode);
  // A bot takes no time to think.
  const isFair = !turnBased || tieBreak.unit !== 'ticks';
  return {
    score,
    won: ending?.outcome === 'win',
    tieBreak: isFair ? ending?.tieBreak : undefined,
    timed: ending?.timed,
    wasStopped: !ending,
  };
}

function rematchOf(game: GameEntry, terms: RunTerms): RaceResult['rematch'] {
  const { to, state } = addressOf(game, terms);
  const { replay } = state;
  if (to.length + (replay?.length ?? 0) > LONGEST_REMATCH) return undefined;
  return replay ? { to, replay } : { to };
}

async function judgeRace(game: GameEntry, run: FinishedRun, race?: Race): Promise<Judgement> {
  const { record, result } = run;
  const { bot, mode, variant, level } = record;
  const own = ranked(result);
  const rival = race ? ranked(race.result) : await botResult(game, run);
  if (!rival || record.twoPlayer) return {};
  const lead = leadOver(own, rival, modeOf(game, mode).tieBreak.better);
  return {
    botWasStopped: rival.wasStopped,
    race: {
      runId: record.id,
      gameId: game.id,
      label: [variant?.name, MODE_NAMES[mode], level && `Level ${level}`]
        .filter(Boolean)
        .join(' · '),
      rival: bot ? BOT_NAMES[bot] : (race?.name ?? ''),
      isBot: Boolean(bot),
      score: result.score,
      rivalScore: rival.score,
      ...((result.timed || rival.timed) && {
        times: { own: timeOf(own), rival: timeOf(rival) },
      }),
      outcome: lead === 0 ? 'draw' : lead > 0 ? 'win' : 'loss',
      assisted: record.assisted,
      rematch: rematchOf(game, record),
    },
  };
}

/** Decides a finished run's race or medal. Either may have to wait for bots to play. */
export async function judgeFinish(
  game: GameEntry,
  run: FinishedRun,
  race?: Race,
): Promise<Judgement> {
  const day = countingOf(run.record).daily;
  if (!day) return judgeRace(game, run, race);
  const targets = await dailyTargets(game, day);
  return { targets, medal: targets && isRealAttempt(run) ? medalFor(run.result, targets) : 0 };
}
