// The ways in which a run starts from a recording instead of from its first tick.
import type { GameEntry } from '#kit/contract/entry.ts';
import type { Recording } from '#kit/contract/run.ts';
import type { LiveRun } from '#kit/host/live-run.ts';
import { tickLimitOf, type RunTerms } from '#runs/record/record.ts';
import { attempt, ReplayError } from '#runs/replay/faults.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { RunSaver } from '#runs/saves/run-saver.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { unpackSave } from '#runs/saves/segments.ts';
import type { LoadedGame } from '../load-game';
import { playInSlices, type Watcher } from '../play-back';
import type { Finish } from './credit';
import { loadLook, type Run } from './resolve';
import { loadRace, rivalOf } from './rival';
import { SITE_RESOLVER } from './site-resolver';

/** A save to continue, the tick at which to take over the run being raced, or a result to show again. */
export type Resumption =
  | { readonly save: SavedRun }
  | { readonly takeoverAt: number }
  | { readonly finish: Finish };

export interface ResumedRun extends Run {
  readonly past: Recording;
  readonly rebuilt: LiveRun;
  readonly saver: RunSaver;
}

const DAMAGED = 'Its save is damaged.';
const CHANGED = 'The game has changed since.';

/** A save's recording, checked as a stranger's link would be. */
function recordingOf(game: GameEntry, { playable }: LoadedGame, save: SavedRun): Recording {
  const unpacked = attempt(() => unpackSave(save));
  if (unpacked instanceof ReplayError || unpacked.setup.gameId !== game.id) throw Error(DAMAGED);
  const fit = fitToGame(game, playable, unpacked);
  if (!fit.ok) throw new Error(CHANGED);
  return fit.recording;
}

/** The variant that a run began on. The run goes on even if that no longer opens. */
async function variantOf(
  game: GameEntry,
  { playable }: LoadedGame,
  { mode, variant }: RunTerms,
): Promise<Run['variant']> {
  if (!variant?.shipped && !variant?.code) return undefined;
  const named = { slug: variant.id, code: variant.code };
  return SITE_RESOLVER.openVariant(game, playable, mode, named).catch(() => undefined);
}

async function findPast(
  game: GameEntry,
  loaded: LoadedGame,
  fresh: Run,
  from: Resumption,
  signal?: AbortSignal,
): Promise<Run & { past: Recording }> {
  if ('takeoverAt' in from) {
    const { race, record } = fresh;
    if (!race || record.source.kind !== 'race') throw new Error('There is no run to take over.');
    const past = { ...race.recording, ticks: Math.min(from.takeoverAt, race.recording.ticks - 1) };
    const source = { ...record.source, takeover: true };
    return { ...fresh, past, record: { ...record, source, assisted: true, setup: past.setup } };
  }
  const past = 'save' in from ? recordingOf(game, loaded, from.save) : from.finish.recording;
  const record = { ...('save' in from ? from.save : from.finish).record, setup: past.setup };
  const { source } = record;
  if (source.kind === 'party') return { ...fresh, past, record };
  // The run goes on even if its rival no longer plays back.
  const race = await (source.kind === 'race'
    ? loadRace(game, loaded, source.rival.code, signal).catch(() => undefined)
    : undefined);
  const variant = race ? undefined : await variantOf(game, loaded, record);
  const dressed = await loadLook(game, loaded, race ?? variant, SITE_RESOLVER);
  const rival = await rivalOf(game, loaded, record, race);
  return { record, past, race, variant, rival, ...dressed };
}

/**
 * Plays a run up to where it was left, unseen and in slices. `fresh` is the run that the address
 * asks for. The caller owns the result. Throws a message for the player.
 */
export async function resumeRun(
  game: GameEntry,
  loaded: LoadedGame,
  fresh: Run,
  from: Resumption,
  watcher: Watcher,
): Promise<ResumedRun> {
  const { runtime, playable } = loaded;
  const run = await findPast(game, loaded, fresh, from, watcher.signal);
  const { setup, log, ticks } = run.past;
  const save = 'save' in from ? from.save : undefined;
  const saver = new RunSaver(playable, save);
  const plan = { setup, tickLimit: tickLimitOf(run.record), rival: run.rival?.(setup) };
  const { phaser } = await runtime.getEngine();
  const rebuilt = new runtime.LiveRun(phaser, playable, plan, runtime.logPilot(log));
  const { scene } = rebuilt;
  function runTo(tick: number): void {
    rebuilt.runTo(tick);
    // Packed on the way, so that the next save has little to do.
    saver.catchUp((skip) => scene.recording(skip));
  }
  try {
    await playInSlices({ scene, runTo }, ticks, watcher);
    if (save && (scene.score !== save.score || scene.tick !== ticks)) throw new Error(CHANGED);
    return { ...run, rebuilt, saver };
  } catch (error) {
    rebuilt.destroy();
    throw error;
  }
}
