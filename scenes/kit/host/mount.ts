import type { ResultFigure } from '../contract/result';
import type { Figure, Recording } from '../contract/run';
import type { Phase } from '../run/game-scene';
import type { Box } from '../run/maths';
import type { Commands } from './bus';
import type { Engine } from './engine';
import { GameHost, type HostConfig } from './game-host';

/** A copy of the current run. Changing it changes nothing. */
export interface Inspection {
  readonly phase: Phase;
  readonly score: number;
  readonly field: Box;
  readonly recording: Recording;
  readonly state: unknown;
  readonly stateHash: string;
  /** No tick is played until the run's sprites are painted. */
  readonly isPainted: boolean;
}

export interface MountedGame {
  /** The run so far, less its first `skip` input changes. */
  recording(skip?: number): Recording | undefined;
  phase(): Phase | undefined;
  figures(): readonly Figure[];
  /** Empty until the run has ended. */
  resultFigures(): readonly ResultFigure[];
  /** The actions and axes that are not at rest. */
  activeInput(): ReadonlyMap<string, number>;
  inspect(): Inspection | undefined;
  destroy(): void;
}

/** Puts a game in the page. It shows nothing until the bus carries its first `restart`. */
export function mountGame(engine: Engine, config: HostConfig): MountedGame {
  const host = new GameHost(engine, config);

  function handle<Name extends keyof Commands>(
    name: Name,
    act: (payload: Commands[Name]) => void,
  ): () => void {
    return config.bus.on(name, (payload) => {
      try {
        if (!host.isDestroyed) act(payload);
      } catch (error) {
        host.onError(error);
      }
    });
  }

  const subscriptions = [
    handle('restart', (plan) => host.restart(plan)),
    handle('start', () => host.start()),
    handle('pause', () => host.pause()),
    handle('resume', () => host.resume()),
    handle('configure', (changes) => host.configure(changes)),
    handle('press', ({ action, source, down }) => host.devices.press(action, source, down)),
    handle('handOver', ({ pilot }) => host.handOver(pilot)),
    handle('retune', (values) => host.retune(values)),
    handle('reskin', (skin) => host.reskin(skin)),
    handle('stepTick', () => host.stepTick()),
    handle('skipEnding', () => host.skipEnding()),
    handle('seek', (tick) => host.seek(tick)),
  ];

  return {
    recording: (skip) => host.run?.scene.recording(skip),
    phase: () => host.run?.scene.phase,
    figures: () => host.run?.scene.figures() ?? [],
    resultFigures() {
      const scene = host.run?.scene;
      return (scene?.result && config.playable.result?.figures(scene.result, scene)) ?? [];
    },
    activeInput: () => new Map(host.run?.scene.inputState.active),
    inspect() {
      if (!host.run) return undefined;
      const { scene, simulation } = host.run;
      const { phase, score, field } = scene;
      const state = scene.snapshot();
      const stateHash = simulation.stateHash();
      return structuredClone({
        phase,
        score,
        field,
        state,
        stateHash,
        isPainted: host.isPainted,
        recording: scene.recording(),
      });
    },
    destroy() {
      for (const unsubscribe of subscriptions) unsubscribe();
      host.destroy();
    },
  };
}
