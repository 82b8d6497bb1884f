import type { BotFactory } from '#kit/contract/bot.ts';
import type { GameEntry } from '#kit/contract/entry.ts';
import type { RunPlan } from '#kit/host/bus.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { raceMinutes } from '../bots/rivals.json';
import { failedToLoad, type LoadedGame } from '../load-game';
import type { Race } from '#runs/ranking/race.ts';
import type { RunRecord } from '#runs/record/record.ts';

/** A bot that would go on for ever stops here, so that it can be beaten. */
export const BOT_TICKS = raceMinutes * 60 * TICKS_PER_SECOND;

// Kept by game id, since a run is built at once and cannot wait for a download.
const bots = new Map<string, BotFactory>();

export const isBotLoaded = (game: GameEntry): boolean => bots.has(game.id);

export async function loadBot(game: GameEntry): Promise<void> {
  bots.set(game.id, (await game.loadBot().catch(failedToLoad)).default);
}

/** Who plays beside the run. A two-player match has no one score to race against. */
export function rivalOf({ runtime }: LoadedGame, record: RunRecord, race?: Race): RunPlan['rival'] {
  const { bot, gameId, setup, twoPlayer } = record;
  const createBot = bots.get(gameId);
  if (twoPlayer) return undefined;
  if (!bot || !createBot) return race?.recording;
  return { setup, ticks: BOT_TICKS, pilot: runtime.botPilot(createBot, runtime.SKILLS[bot]) };
}
