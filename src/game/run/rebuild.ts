import type { GameEntry } from '#kit/contract/entry.ts';
import type { Recording } from '#kit/contract/run.ts';
import type { RunPlan } from '#kit/host/bus.ts';
import type { LiveRun } from '#kit/host/live-run.ts';
import type { LoadedGame } from '../load-game';
import { playInSlices, type Watcher } from '../play-back';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { attempt, ReplayError } from '#runs/replay/faults.ts';
import type { RunSaver } from '#runs/saves/run-saver.ts';
import type { SavedRun } from '#runs/saves/save-format.ts';
import { unpackSave } from '#runs/saves/segments.ts';

/** A save's recording, checked as a stranger's link would be. */
export function recordingOf(
  game: GameEntry,
  { playable }: LoadedGame,
  save: SavedRun,
): Recording | 'damaged' | 'changed' {
  const unpacked = attempt(() => unpackSave(save));
  if (unpacked instanceof ReplayError || unpacked.setup.gameId !== game.id) return 'damaged';
  const fit = fitToGame(game, playable, unpacked);
  return fit.ok ? fit.recording : 'changed';
}

interface Rebuild extends Watcher {
  readonly past: Recording;
  readonly rival?: RunPlan['rival'];
  /** Packs the log on the way, so that the next save has little to do. */
  readonly saver?: RunSaver;
}

/** Plays a run up to where it was left, unseen and in slices. The caller owns the result. */
export async function rebuild(
  { runtime, playable }: LoadedGame,
  { past, rival, saver, signal, onProgress }: Rebuild,
): Promise<LiveRun> {
  const { phaser } = await runtime.getEngine();
  const { setup, log, ticks } = past;
  const run = new runtime.LiveRun(phaser, playable, { setup, rival }, runtime.logPilot(log));
  const runTo = (tick: number): void => {
    run.runTo(tick);
    saver?.catchUp((skip) => run.scene.recording(skip));
  };
  try {
    await playInSlices({ scene: run.scene, runTo }, ticks, { signal, onProgress });
    return run;
  } catch (error) {
    run.destroy();
    throw error;
  }
}
