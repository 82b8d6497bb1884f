import type { Recording, RunResult } from '#kit/contract/run.ts';
import type { GameScene } from '#kit/run/game-scene.ts';
import { runInSlices, type Work } from './bots/time-slices';
import type { LoadedGame } from './load-game';

/** Ticks between two looks at the clock. */
const STRIDE_TICKS = 30;

export interface Reached {
  readonly score: number;
  readonly ticks: number;
  /** Missing if the run was still going when the recording stopped. */
  readonly result?: RunResult;
}

export interface Watcher {
  readonly signal?: AbortSignal;
  /** Called between slices with the share that is done. */
  readonly onProgress?: (share: number) => void;
}

/** Plays a run up to `ticks`, letting the page in between slices. Rejects if it is aborted. */
export async function playInSlices(
  run: { readonly scene: GameScene; runTo(tick: number): unknown },
  ticks: number,
  { signal, onProgress }: Watcher,
): Promise<void> {
  const { scene } = run;
  function* play(): Work<void> {
    while (scene.tick < ticks && !scene.result) {
      run.runTo(Math.min(ticks, scene.tick + STRIDE_TICKS));
      yield;
    }
  }
  await runInSlices(play(), signal, () => onProgress?.(scene.tick / ticks));
  signal?.throwIfAborted();
}

/** Plays a recording from `fitToGame` to its end, unseen. */
export async function playBack(
  { runtime, playable }: Pick<LoadedGame, 'runtime' | 'playable'>,
  { setup, log, ticks }: Recording,
  watcher: Watcher = {},
): Promise<Reached> {
  const { phaser } = await runtime.getEngine();
  const simulation = new runtime.Simulation(phaser, playable, setup, runtime.logPilot(log));
  const { scene } = simulation;
  try {
    await playInSlices(simulation, ticks, watcher);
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
