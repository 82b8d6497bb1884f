import type { Graphics } from '../kit/phaser/types';
import { drawnCenter } from '../kit/run/bodies';
import { lerp, type Point } from '../kit/run/maths';
import { ticksFromMs } from '../kit/run/time';
import { View, type Frame } from '../kit/stage/view';
import { materialOf, spriteOf, type BrickSprite } from './art';
import { aimFrom } from './ball';
import { INK } from './deluxe-art';
import type { Power } from './layout';
import type { BrickCue, BrickScene } from './scene';
import type { BrickSound } from './sounds';

const TRAIL_MS = 160;
const SQUASH_MS = 260;
const BUILD_MS = 700;
const SAD_MS = 900;
const LETTERING = { color: '#fff3d6', outline: INK };
const POWER_NAMES: Readonly<Record<Power, string>> = {
  multi: 'Multi-ball!',
  wide: 'Wide!',
  laser: 'Laser!',
};

export class BrickView extends View<BrickScene, BrickSprite, BrickSound> {
  private readonly layer = this.stage.layer();
  private readonly banner = this.stage.text(
    this.scene.field.width / 2,
    this.scene.paddle.y - 155,
    '',
    { ...LETTERING, size: 28 },
  );
  private trail: (Point & { time: number })[] = [];
  private paddleWidth = this.scene.paddle.width;
  private bouncedAt = -Infinity;
  private builtAt = -Infinity;
  private missedAt = -Infinity;

  draw({ alpha, deltaMs }: Frame<BrickScene>): void {
    const { scene } = this;
    this.drawSky();
    this.drawWall();
    if (scene.levelProgress) this.drawPowerUps(alpha);
    this.paddleWidth = lerp(this.paddleWidth, scene.paddle.width, Math.min(1, deltaMs / 60));
    this.drawPaddle(drawnCenter(scene.paddle, alpha));
    this.drawBalls(alpha);
    this.banner.setText(this.bannerText());
    this.banner.setScale(Math.min(1, (scene.field.width - 20) / (this.banner.width || 1)));
  }

  react(cue: BrickCue): void {
    const { stage, scene } = this;
    const { paddle, field } = scene;
    stage.play(cue.type, cue.type === 'brick' ? 2 ** (Math.min(cue.streak - 1, 8) / 6) : 1);
    if (cue.type === 'paddle' || cue.type === 'launch') {
      this.bouncedAt = stage.time;
    } else if (cue.type === 'brick' || cue.type === 'dent') {
      const x = cue.brick.x + cue.brick.width / 2;
      const y = cue.brick.y + cue.brick.height / 2;
      stage.burst(`shard${materialOf(cue.brick)}`, x, y, {
        count: cue.type === 'dent' ? 3 : 10,
        gravity: 600,
        speed: 170,
      });
      stage.floatText(x, y, `+${cue.points}`, { ...LETTERING, size: 18 });
      stage.shake(1.2, 90);
    } else if (cue.type === 'power') {
      this.bouncedAt = stage.time;
      stage.floatText(paddle.center.x, paddle.y - 24, POWER_NAMES[cue.power], {
        ...LETTERING,
        size: 22,
      });
    } else if (cue.type === 'level') {
      this.builtAt = stage.time;
      stage.floatText(field.width / 2, paddle.y - 50, `Bonus +${cue.points}`, {
        ...LETTERING,
        size: 26,
      });
    } else if (cue.type === 'win') {
      for (const row of [0, scene.tuning.rows - 1]) {
        stage.burst(`shard${row}`, field.width / 2, this.banner.y, {
          count: 30,
          speed: 380,
          lifeMs: 1100,
          angle: -90,
          spread: 150,
        });
      }
    } else if (cue.type === 'drop') {
      stage.burst('spark', cue.x, field.height, {
        angle: -90,
        spread: 70,
        speed: 300,
        count: cue.wasLast ? 16 : 4,
      });
      if (cue.wasLast) this.showMiss(cue.x);
    }
  }

  /** The directions in which the paddle's ends and middle send a ball. */
  override drawGuides(pen: Graphics): void {
    const { paddle, tuning } = this.scene;
    pen.lineStyle(1.5, 0xffffff, 0.6);
    for (const offset of [-1, -0.5, -0.01, 0.01, 0.5, 1]) {
      const x = paddle.center.x + (offset * paddle.width) / 2;
      const aim = aimFrom(offset, tuning);
      pen.lineBetween(x, paddle.y, x + aim.x * 110, paddle.y + aim.y * 110);
    }
  }

  private showMiss(x: number): void {
    const { stage, scene } = this;
    this.missedAt = stage.time;
    if (scene.result) stage.play('loss');
    stage.floatText(x, scene.field.height - 50, 'Missed!', { ...LETTERING, size: 26 });
    stage.shake(5);
  }

  private bannerText(): string {
    const { result, serving, level, levelProgress, lives } = this.scene;
    if (result) return `${result.reason}!`;
    const name = levelProgress?.current.name;
    if (!serving || !name) return '';
    if (this.missedAt <= this.builtAt) return `Level ${level}: ${name}`;
    return lives === 1 ? 'Last life!' : `${lives} lives left`;
  }

  private drawSky(): void {
    const { width, height } = this.scene.field;
    const time = this.stage.reducedMotion ? 0 : this.stage.time;
    this.layer.put('night', 0, 0).setOrigin(0);
    for (const cloud of [0, 1, 2]) {
      const x = ((130 + cloud * 190 + time * (0.003 + cloud * 0.002)) % (width + 160)) - 80;
      this.layer
        .put('cloud', x, height - 270 + ((cloud * 55) % 80))
        .setScale(0.7 + cloud * 0.2)
        .setAlpha(0.16);
    }
  }

  private drawWall(): void {
    const { scene, stage } = this;
    const built = stage.since(this.builtAt, BUILD_MS);
    for (const brick of scene.bricks) {
      const { x, y, width, height } = brick;
      const grown = Math.max(0, Math.min(1, built * 3 - (x + y) / scene.field.width));
      this.layer
        .put(spriteOf(brick), x + width / 2, y + height / 2)
        .setScale(built < 1 ? grown : 1);
    }
  }

  private drawPowerUps(alpha: number): void {
    const { layer } = this;
    const { powerUps, lives, field, tuning } = this.scene;
    for (const bolt of powerUps.bolts) layer.put('bolt', bolt.center.x, drawnCenter(bolt, alpha).y);
    for (const { body, power } of powerUps.capsules) {
      const { x, y } = drawnCenter(body, alpha);
      layer.put(power, x, y).setRotation(Math.sin(y / 18) * 0.18);
    }
    const y = field.height - 13;
    for (let life = 0; life < lives; life++) layer.put('life', 22 + life * 32, y);
    (['wide', 'laser'] as const)
      .filter((power) => powerUps.ticksLeft[power] > 0)
      .forEach((power, index) => {
        const x = field.width - 66 - index * 98;
        const share = Math.min(
          1,
          powerUps.ticksLeft[power] / ticksFromMs(tuning[`${power}Time`] * 1000),
        );
        layer.put(power, x - 17, y).setScale(0.75);
        layer.put('timer', x, y).setOrigin(0, 0.5).setAlpha(0.25);
        layer.put('timer', x, y).setOrigin(0, 0.5).setScale(share, 1);
      });
  }

  private drawPaddle({ x, y }: Point): void {
    const { stage, layer, paddleWidth } = this;
    const { result, powerUps } = this.scene;
    const squash = 1 - stage.since(this.bouncedAt, SQUASH_MS);
    const sad = result?.outcome === 'loss' || stage.since(this.missedAt, SAD_MS) < 1;
    const mood = sad ? 'sad' : squash > 0 || result ? 'happy' : 'ready';
    const give = squash * squash;
    if (powerUps.ticksLeft.laser > 0) {
      for (const side of [-1, 1])
        layer.put('cannon', x + side * (paddleWidth / 2 - 7), y - 9 + give * 4);
    }
    const picture = layer.put(powerUps.ticksLeft.wide > 0 ? `${mood}Wide` : mood, x, y + give * 4);
    picture.setScale((paddleWidth / picture.width) * (1 + give * 0.12), 1 - give * 0.3);
  }

  private drawBalls(alpha: number): void {
    const { stage, layer } = this;
    const { balls, paddle, result } = this.scene;
    this.trail = this.trail.filter(
      ({ time }) => stage.time - time < TRAIL_MS && time !== stage.time,
    );
    for (const spark of this.trail) {
      const left = 1 - stage.since(spark.time, TRAIL_MS);
      layer
        .put('spark', spark.x, spark.y)
        .setScale(left)
        .setAlpha(left * 0.3);
    }
    for (const { body, heading } of balls) {
      const { x, y } = drawnCenter(body, alpha);
      const worried = heading && heading.y > 0 && y > paddle.y - 130 && result?.outcome !== 'win';
      layer.put(worried ? 'worriedBall' : 'ball', x, y).setRotation((heading?.x ?? 0) * 0.4);
      if (!heading)
        layer.put(
          'arrow',
          x,
          y - body.height - 6 + (stage.reducedMotion ? 0 : Math.sin(stage.time / 180) * 3),
        );
      else if (!stage.reducedMotion) this.trail.push({ x, y, time: stage.time });
    }
  }
}
