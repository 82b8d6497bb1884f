import type { GameEntry } from '#kit/contract/entry.ts';
import type { Recording } from '#kit/contract/run.ts';
import { TICKS_PER_SECOND } from '#kit/run/time.ts';
import { failedToLoad } from '#lib/late.ts';
import type { Race } from '#runs/ranking/race.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { attempt, ReplayError } from '#runs/replay/faults.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { openReplay, type OpenedReplay } from '#runs/replay/open-replay.ts';
import { identityOf } from '#variants/identity.ts';
import { raceMinutes } from '../bots/rivals.json';
import type { LoadedGame } from '../load-game';
import { playBack, verifiedResult } from '../play-back';
import type { Run } from './resolve';

/** A bot that would go on for ever stops here, so that it can be beaten. */
export const BOT_TICKS = raceMinutes * 60 * TICKS_PER_SECOND;

function open(game: GameEntry, { playable }: LoadedGame, text: string): OpenedReplay | undefined {
  const opened = attempt(() => openReplay(text));
  if (opened instanceof ReplayError || opened.game !== game) return undefined;
  const fit = fitToGame(game, playable, opened.recording);
  return fit.ok ? { ...opened, recording: fit.recording } : undefined;
}

/** Playing a long run back takes seconds, and the same one is often asked for again. */
let latest: Race | undefined;

/** Throws unless the text holds a run of this game that playback bears out. */
export async function loadRace(
  game: GameEntry,
  loaded: LoadedGame,
  text: string,
  signal?: AbortSignal,
): Promise<Race> {
  const opened = open(game, loaded, text);
  if (latest && latest.code === opened?.code) return latest;
  const reached = opened && (await playBack(loaded, opened.recording, { signal }));
  const result = reached && verifiedResult(opened, reached);
  if (!result) throw new Error('That run cannot be raced.');

  const { code, name, recording, variant: label, look } = opened;
  // A link cannot vouch for a shipped variant.
  const id = identityOf(loaded.playable, recording.setup);
  const variant = label && { ...label, id, shipped: false };
  const assisted = opened.assisted || result.assisted;
  latest = { code, name, recording, result, variant, look, assisted };
  return latest;
}

/** The run's bot, or else a race or a ghost's replay code. A two-player match has no rival. */
export async function rivalOf(
  game: GameEntry,
  loaded: LoadedGame,
  { bot, twoPlayer }: RunTerms,
  other?: { readonly recording: Recording } | string,
): Promise<Run['rival']> {
  if (twoPlayer) return undefined;
  if (!bot) {
    const recording = (typeof other === 'string' ? open(game, loaded, other) : other)?.recording;
    return () => recording;
  }
  const { botPilot, SKILLS } = loaded.runtime;
  const { default: createBot } = await game.loadBot().catch(failedToLoad);
  return (setup) => ({ setup, ticks: BOT_TICKS, pilot: botPilot(createBot, SKILLS[bot]) });
}
