import type { Figure, Recording } from '../contract/run';
import type { Phase } from '../run/game-scene';
import type { Box } from '../run/maths';
import type { Commands } from './bus';
import type { Engine } from './engine';
import { Session, type SessionParts } from './game-host';

/** A copy of the run in hand. Changing it changes nothing. */
export interface Inspection {
  readonly phase: Phase;
  readonly score: number;
  readonly field: Box;
  readonly recording: Recording;
  readonly state: unknown;
  readonly stateHash: string;
}

export interface MountedGame {
  /** The run so far. */
  recording(): Recording | undefined;
  figures(): readonly Figure[];
  /** The actions and axes that are not at rest. */
  activeInput(): ReadonlyMap<string, number>;
  inspect(): Inspection | undefined;
  destroy(): void;
}

/** Puts a game in the page. It shows nothing until the bus carries its first `restart`. */
export function mountGame(engine: Engine, parts: SessionParts): MountedGame {
  const session = new Session(engine, parts);

  function obey<Name extends keyof Commands>(
    name: Name,
    act: (payload: Commands[Name]) => void,
  ): () => void {
    return parts.bus.on(name, (payload) => {
      try {
        if (!session.isDestroyed) act(payload);
      } catch (error) {
        session.onError(error);
      }
    });
  }

  const subscriptions = [
    obey('restart', (plan) => session.restart(plan)),
    obey('start', () => session.start()),
    obey('pause', () => session.pause()),
    obey('resume', () => session.resume()),
    obey('configure', (changes) => session.configure(changes)),
    obey('press', ({ action, source, down }) => session.devices.press(action, source, down)),
    obey('handOver', ({ pilot }) => session.handOver(pilot)),
    obey('retune', (values) => session.retune(values)),
    obey('stepTick', () => session.stepTick()),
    obey('seek', (tick) => session.seek(tick)),
  ];

  return {
    recording: () => session.run?.scene.recording(),
    figures: () => session.run?.scene.figures() ?? [],
    activeInput: () => new Map(session.run?.scene.inputState.active),
    inspect() {
      if (!session.run) return undefined;
      const { scene, simulation } = session.run;
      const { phase, score, field } = scene;
      const state = scene.snapshot();
      const stateHash = simulation.stateHash();
      return structuredClone({
        phase,
        score,
        field,
        state,
        stateHash,
        recording: scene.recording(),
      });
    },
    destroy() {
      for (const unsubscribe of subscriptions) unsubscribe();
      session.destroy();
    },
  };
}
