import type { Graphics } from '../phaser/types';
import type { GameScene } from '../run/game-scene';
import type { Point } from '../run/maths';
import type { Stage } from './stage';

export interface Frame<Scene extends GameScene = GameScene> {
  /** How far, from 0 to 1, the picture is from the state before the last tick to the current one. */
  readonly alpha: number;
  /** Cosmetic time since the last frame. */
  readonly deltaMs: number;
  /** The run being raced, at the same tick, until it ends. */
  readonly rival?: Scene;
  /** Where the mouse is. */
  readonly hover?: Point;
}

/**
 * Shows a scene, and never changes it. The host makes a new view whenever the size or tuning
 * changes or a replay seeks, so a view must be able to start from any state, also an ended one.
 */
export abstract class View<
  Scene extends GameScene = GameScene,
  Sprite extends string = string,
  Sound extends string = string,
> {
  constructor(
    protected readonly scene: Scene,
    protected readonly stage: Stage<Sprite, Sound>,
  ) {}

  abstract draw(frame: Frame<Scene>): void;

  /** Answers something that just happened with sound and effects. */
  abstract react(cue: Scene['cues'][number]): void;

  /** Draws aids for the studio, such as the arc of a jump. */
  drawGuides(_pen: Graphics): void {}
}
