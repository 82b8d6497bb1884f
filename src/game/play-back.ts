import type { Recording, RunResult } from '../../scenes/kit/contract/run';
import { nextTask } from '../../scenes/kit/stage/next-task';
import type { LoadedGame } from './load-game';

/** The longest that playback keeps the page waiting, give or take one stride. */
const SLICE_MS = 10;
const STRIDE_TICKS = 30;

export interface Reached {
  readonly score: number;
  readonly ticks: number;
  /** Missing if the run was still going when the recording stopped. */
  readonly result?: RunResult;
}

interface Watcher {
  readonly signal?: AbortSignal;
  /** Called between slices with the share that is done. */
  readonly onProgress?: (share: number) => void;
}

/** Plays a recording from `fitToGame` unseen, a slice at a time. Rejects if it is aborted. */
export async function playBack(
  { runtime, playable }: Pick<LoadedGame, 'runtime' | 'playable'>,
  { setup, log, ticks }: Recording,
  { signal, onProgress }: Watcher = {},
): Promise<Reached> {
  const { phaser } = await runtime.getEngine();
  const simulation = new runtime.Simulation(phaser, playable, setup, runtime.logPilot(log));
  const { scene } = simulation;
  try {
    let sliceEnd = performance.now() + SLICE_MS;
    while (scene.tick < ticks && !scene.result) {
      simulation.runTo(Math.min(ticks, scene.tick + STRIDE_TICKS));
      if (performance.now() < sliceEnd) continue;
      onProgress?.(scene.tick / ticks);
      await nextTask();
      signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
    signal?.throwIfAborted();
    return { score: scene.score, ticks: scene.tick, result: scene.result };
  } finally {
    simulation.destroy();
  }
}

/** The run's result, if playback ended just where and how the replay says. */
export function verifiedResult(
  claim: { readonly recording: Recording; readonly score: number },
  { score, ticks, result }: Reached,
): RunResult | undefined {
  return score === claim.score && ticks === claim.recording.ticks ? result : undefined;
}
