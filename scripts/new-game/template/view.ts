// Shows the scene, and never changes it.
import { drawnCenter } from '../../../scenes/kit/run/bodies';
import { View, type Frame } from '../../../scenes/kit/stage/view';
import type { SpriteName } from './art';
import type { Cue, Scene } from './scene';

export class GameView extends View<Scene, SpriteName, Cue['type']> {
  private readonly layer = this.stage.layer();

  /** Puts down every sprite of one frame, `alpha` of the way from the last tick to this one. */
  draw({ alpha }: Frame<Scene>): void {
    const star = drawnCenter(this.scene.star, alpha);
    const pot = drawnCenter(this.scene.pot, alpha);
    this.layer.put('sky', 320, 200);
    this.layer.put('star', star.x, star.y).setRotation(star.y / 90);
    this.layer.put(this.scene.result ? 'sadPot' : 'pot', pot.x, pot.y);
  }

  /** Answers each of the scene's cues with sound and effects. */
  react({ type, x, y }: Cue): void {
    this.stage.play(type);
    if (type === 'catch') this.stage.burst('spark', x, y);
    else this.stage.shake(6);
  }
}
