import type { HudItem, LevelResult, Recording, RunResult, RunSetup } from '../contract/run';
import type { Skin } from '../look/skin';
import type { GameScene } from '../run/game-scene';
import type { Pilot } from '../run/pilots';
import type { TuningValues } from '../tuning/schema';
import type { LiveRun } from './live-run';

export type Status = 'loading' | 'menu' | 'playing' | 'paused' | 'finished';

/** A rival that is played as it goes, such as a bot, for that many ticks at most. */
export interface PilotedRival extends Omit<Recording, 'log'> {
  readonly pilot: Pilot;
}

export interface RunPlan {
  readonly setup: RunSetup;
  /** Who plays, if not the person at the screen. */
  readonly pilot?: Pilot;
  /** Played at once and unseen, after which the run waits, paused. It must share `setup`. */
  readonly past?: Recording;
  /** The same past, played already, which the host takes over instead of playing it again. */
  readonly rebuilt?: LiveRun;
  /** The past is a whole run whose result was reported before, so it is only shown. */
  readonly finished?: boolean;
  /** A run to race against. */
  readonly rival?: Recording | PilotedRival;
  /** A run that lasts this many ticks ends there, as a timeout. */
  readonly tickLimit?: number;
  /** A variant's pictures and sounds. A plan without it has the game's own. */
  readonly skin?: Skin;
  /** Skips the menu. */
  readonly autoStart?: boolean;
}

export interface Settings {
  /** 1 is real time. */
  readonly speed: number;
  /** From 0 to 1. */
  readonly volume: number;
  readonly reducedMotion: boolean;
  /** Keys in place of the game's own, by action. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
  /** Whether focus leaving the game area pauses. Hiding the tab always does. */
  readonly pauseOnBlur: boolean;
  readonly countIn: boolean;
  readonly showHitBoxes: boolean;
  readonly showGuides: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  speed: 1,
  volume: 1,
  reducedMotion: false,
  keys: {},
  pauseOnBlur: true,
  countIn: true,
  showHitBoxes: false,
  showGuides: false,
};

/** From the page to the game. A command that does not fit the status is ignored. */
export interface Commands {
  /** Drops the current run, if any, and builds a fresh one. */
  restart: RunPlan;
  start: void;
  pause: void;
  resume: void;
  configure: Partial<Settings>;
  /** An on-screen or gamepad button. `source` tells apart two buttons for one action. */
  press: { readonly action: string; readonly source: string; readonly down: boolean };
  /** Gives the run to another pilot, or with none to the person at the screen. */
  handOver: { readonly pilot?: Pilot };
  /** Changes checked values, none of them marked `restarts`, mid-run. */
  retune: TuningValues;
  /** Changes the pictures and sounds of this run, or with none brings back the game's own. */
  reskin: Skin | undefined;
  /** Plays one tick of a paused run. */
  stepTick: void;
  /** Cuts short the moment that shows why a run ended. The next frame reports its finish. */
  skipEnding: void;
  /** Jumps to a tick of a run whose pilot plays a log. */
  seek: number;
}

/** What the page needs to draw round the field. */
export interface DrawnField extends Pick<GameScene, 'tuning' | 'field'> {
  /** The first of the tuning's colours, which is usually the background's. */
  readonly color: string;
  readonly skin?: Skin;
}

/** From the game to the page. Each of the first seven is sent only when its value changes. */
export interface Reports {
  status: Status;
  score: number;
  hud: readonly HudItem[];
  rivalScore: number | undefined;
  /** The game is waiting for its first input. */
  waiting: boolean;
  /** From 3 down to 1 after Resume, then 0. */
  countIn: number;
  tick: number;
  announce: string;
  /** Sent whenever the view is built: for a new run, tuning or size. */
  drawn: DrawnField;
  /** Sent again for each level in a run's `past`. */
  levelCleared: { readonly level: LevelResult; readonly assisted: boolean };
  gameOver: { readonly result: RunResult; readonly recording: Recording };
  /** The game threw. Nothing more happens until it is mounted again. */
  failed: Error;
}

type Listener<Payload> = (payload: Payload) => void;

export class Bus<Events> {
  private readonly listeners: { [Name in keyof Events]?: Set<Listener<Events[Name]>> } = {};

  /** Returns the function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): () => void {
    const listeners = (this.listeners[name] ??= new Set());
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }

  emit<Name extends keyof Events>(
    name: Name,
    ...[payload]: [Events[Name]] extends [void] ? [] : [Events[Name]]
  ): void {
    for (const listener of this.listeners[name] ?? []) listener(payload as Events[Name]);
  }
}

/** One per mounted game. */
export class GameBus extends Bus<Commands & Reports> {}
