import type { GestureFactory } from '../input/gestures';
import type { Feats } from '../levels/goal';
import type { Level, Levels, LevelSpec } from '../levels/spec';
import type { Cast } from '../look/cast';
import type { GameScene } from '../run/game-scene';
import type { Sprites } from '../stage/art';
import type { Sounds } from '../stage/sound';
import type { Stage } from '../stage/stage';
import type { View } from '../stage/view';
import type { Surround } from '../surround/parts';
import type { TuningSchema } from '../tuning/schema';
import type { Options } from './entry';
import type { ResultSpec } from './result';
import type { RunSetup } from './run';

/** The default export of a game's `playable.ts`: all that is needed to run and show it. */
export interface Playable<Scene extends GameScene = GameScene> {
  readonly Scene: new (setup: RunSetup) => Scene;
  readonly View: new (scene: Scene, stage: Stage) => View<Scene>;
  /** Without it, the result shows the thumbnail and the tie-break. */
  readonly result?: ResultSpec<Scene['tuning'], string, Scene>;
  readonly schema: TuningSchema;
  /** The contents of `tuning.json`. */
  readonly tuningFile: unknown;
  /** The default export of `levels.ts`, if the game has levels or words. */
  readonly levels?: LevelSpec;
  /** The default export of `feats.ts`: what a level's goal may ask for, besides a score or a time. */
  readonly feats?: Feats;
  /** `level` is the one being played, and `levels` the run's own, for art that depends on them. */
  readonly art: (
    tuning: Scene['tuning'],
    options: Options,
    level?: Level,
    levels?: Levels,
  ) => Sprites;
  /** Fetches `surround.ts`, the picture round the field. Without it, there is a plain one. */
  readonly surround?: () => Promise<{ readonly default: Surround<Scene['tuning']> }>;
  /** Fetches `cast.ts`. Without it, a variant may replace each sprite by its name. */
  readonly cast?: () => Promise<{ readonly default: Cast<Scene['tuning']> }>;
  readonly sounds: Sounds;
  readonly gesture: GestureFactory<Scene>;
}

export function definePlayable<Scene extends GameScene>(parts: Playable<Scene>): Playable {
  // The host only ever passes these parts a scene made by `parts.Scene`.
  return parts as unknown as Playable;
}
