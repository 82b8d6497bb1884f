import { drawnCenter } from '../kit/run/bodies';
import type { Point } from '../kit/run/maths';
import { View, type Frame } from '../kit/stage/view';
import type { BrickSprite } from './art';
import type { BrickCue, BrickScene } from './scene';
import type { BrickSound } from './sounds';

const TRAIL_MS = 160;
const SQUASH_MS = 260;

export class BrickView extends View<BrickScene, BrickSprite, BrickSound> {
  private readonly layer = this.stage.layer();
  private trail: (Point & { time: number })[] = [];
  private bouncedAt = -Infinity;

  draw({ alpha }: Frame<BrickScene>): void {
    const { scene, layer } = this;
    layer.put('night', 0, 0).setOrigin(0);
    for (const { row, x, y } of scene.bricks) layer.put(`brick${row}`, x, y).setOrigin(0);
    this.drawPaddle(drawnCenter(scene.paddle, alpha));
    this.drawBall(drawnCenter(scene.ball, alpha));
  }

  react(cue: BrickCue): void {
    const { stage, scene } = this;
    stage.play(cue.type, cue.type === 'brick' ? 2 ** (Math.min(cue.streak - 1, 8) / 6) : 1);
    if (cue.type === 'paddle' || cue.type === 'launch') {
      this.bouncedAt = stage.time;
    } else if (cue.type === 'brick') {
      const x = cue.brick.x + cue.brick.width / 2;
      const y = cue.brick.y + cue.brick.height / 2;
      stage.burst(`shard${cue.brick.row}`, x, y, { gravity: 600, speed: 170 });
      stage.floatText(x, y, `+${cue.points}`, { size: 18, color: '#fff3d6', outline: '#1b1238' });
      stage.shake(1.2, 90);
    } else if (cue.type === 'drop') {
      const { x } = scene.ball.center;
      stage.burst('spark', x, scene.field.height, {
        angle: -90,
        spread: 70,
        speed: 300,
        count: 16,
      });
      stage.floatText(x, scene.field.height - 50, 'Missed!', {
        size: 26,
        color: '#fff3d6',
        outline: '#1b1238',
      });
      stage.shake(5);
    }
  }

  private drawPaddle({ x, y }: Point): void {
    const outcome = this.scene.result?.outcome;
    const squash = 1 - this.stage.since(this.bouncedAt, SQUASH_MS);
    const mood = outcome === 'loss' ? 'sad' : squash > 0 || outcome ? 'happy' : 'ready';
    const give = squash * squash;
    this.layer.put(mood, x, y + give * 4).setScale(1 + give * 0.12, 1 - give * 0.3);
  }

  private drawBall({ x, y }: Point): void {
    const { stage, layer } = this;
    this.trail = this.trail.filter(
      ({ time }) => stage.time - time < TRAIL_MS && time !== stage.time,
    );
    if (this.scene.heading && !stage.reducedMotion) this.trail.push({ x, y, time: stage.time });
    for (const spark of this.trail) {
      const left = 1 - stage.since(spark.time, TRAIL_MS);
      layer
        .put('spark', spark.x, spark.y)
        .setScale(left)
        .setAlpha(left * 0.3);
    }
    layer.put('ball', x, y);
  }
}
