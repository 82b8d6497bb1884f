import type { Graphics } from '../kit/phaser/types';
import { drawnCenter } from '../kit/run/bodies';
import { clamp, type Point } from '../kit/run/maths';
import { ticksFromMs } from '../kit/run/time';
import type { Text } from '../kit/stage/layer';
import { View, type Frame } from '../kit/stage/view';
import type { PongSprite } from './art';
import { FAR_BANK } from './layout';
import type { PongCue, PongScene, Side, SideId } from './scene';
import { INK, type Mood } from './skater-art';
import type { PongSound } from './sounds';

const TRAIL_MS = 220;
const STRIKE_MS = 280;
const CHEER_MS = 950;
const BOARD_Y = -33;
const FISH = 4;

export class PongView extends View<PongScene, PongSprite, PongSound> {
  private readonly layer = this.stage.layer();
  private readonly middle = this.scene.tuning.fieldWidth / 2;
  private readonly scoreTexts = { left: this.scoreText('left'), right: this.scoreText('right') };
  private readonly banner = this.stage.text(this.middle, this.scene.tuning.fieldHeight * 0.24, '', {
    size: 34,
    color: '#ffffff',
    outline: INK,
  });
  private readonly struckAt = { left: -Infinity, right: -Infinity };
  private lastPoint: { side?: SideId; time: number } = { time: -Infinity };
  private trail: (Point & { time: number })[] = [];

  draw({ alpha }: Frame<PongScene>): void {
    const { scene, layer } = this;
    layer.put('pond', 0, -FAR_BANK).setOrigin(0);
    layer.put('board', this.middle, BOARD_Y);
    this.drawFish();
    this.drawSide(scene.left, alpha);
    this.drawSide(scene.right, alpha);
    this.drawBall(drawnCenter(scene.ball.body, alpha));
    this.banner.setText(this.bannerText());
  }

  react(cue: PongCue): void {
    const { stage, scene } = this;
    const { x, y } = scene.ball.body.center;
    if (cue.type === 'point') return this.celebrate(cue.side, cue.y);
    stage.play(
      cue.type,
      cue.type === 'hit' ? (scene.ball.speed / scene.tuning.serveSpeed) ** 0.8 : 1,
    );
    if (cue.type === 'bank') {
      stage.burst('snow', x, y, {
        count: 6,
        gravity: 0,
        speed: 80,
        angle: scene.ball.angle > 0 ? 90 : -90,
        spread: 160,
      });
    } else if (cue.type === 'hit') {
      this.struckAt[cue.side] = stage.time;
      if (cue.curled) stage.play('curl');
      stage.burst(`${cue.side}-spark`, x, y, {
        count: cue.curled ? 12 : 5,
        gravity: 0,
        lifeMs: 350,
        angle: cue.side === 'left' ? 0 : 180,
        spread: 140,
      });
    }
  }

  override drawGuides(pen: Graphics): void {
    const { ball, left, right, tuning } = this.scene;
    if (ball.speed === 0) return;
    const { paddle } = ball.direction < 0 ? left : right;
    pen
      .lineStyle(2, 0xffffff)
      .strokeCircle(paddle.center.x, ball.landing(paddle, tuning.fieldHeight), tuning.ballSize);
  }

  private nameOf(side: SideId): string {
    if (this.scene.twoPlayer) return side === 'left' ? 'Player 1' : 'Player 2';
    if (side === 'left') return 'You';
    return this.stage.isOwn('right-ready') ? 'Rival' : 'Fox';
  }

  private scoreText(side: SideId): Text {
    const outward = side === 'left' ? -1 : 1;
    const color = this.scene.tuning[`${side}Color`];
    this.stage.text(this.middle + outward * 74, BOARD_Y, this.nameOf(side), { size: 16, color });
    return this.stage.text(this.middle + outward * 24, BOARD_Y, '', { size: 28, color });
  }

  private bannerText(): string {
    const { left, right, ball, tuning, result } = this.scene;
    const defeat = this.stage.isOwn('right-ready') ? 'Your rival wins' : 'The fox wins';
    if (result) return result.headline ?? (result.outcome === 'win' ? 'You win!' : defeat);
    const lead = Math.max(left.points, right.points);
    if (ball.speed > 0) return '';
    if (lead === 0) return `First to ${tuning.winningPoints}`;
    return lead === tuning.winningPoints - 1 ? 'Match point' : '';
  }

  private celebrate(side: SideId, y: number): void {
    const { stage, scene } = this;
    const good = side === 'left' || scene.twoPlayer;
    const x = side === 'left' ? scene.field.width : 0;
    this.lastPoint = { side, time: stage.time };
    if (scene.result) stage.play(good ? 'win' : 'loss');
    else stage.play(good ? 'scored' : 'conceded');
    stage.burst(`${side}-spark`, x, y, {
      count: 26,
      speed: 340,
      gravity: 0,
      lifeMs: 800,
      angle: x ? 180 : 0,
      spread: 150,
    });
    stage.floatText(x, y, 'Goal!', { size: 28, color: scene.tuning[`${side}Color`], outline: INK });
    stage.shake(4);
  }

  private drawFish(): void {
    const { fieldWidth, fieldHeight } = this.scene.tuning;
    const time = this.stage.reducedMotion ? 0 : this.stage.time;
    for (let fish = 0; fish < FISH; fish++) {
      const swum = ((time * (0.012 + fish * 0.004) + 130 + fish * 237) % (fieldWidth + 80)) - 40;
      const y = (fieldHeight * (fish + 0.6)) / (FISH + 0.2) + Math.sin(time / 900 + fish) * 8;
      this.layer
        .put('fish', fish % 2 ? swum : fieldWidth - swum, y)
        .setFlipX(fish % 2 === 0)
        .setScale(1.1 - fish * 0.12)
        .setAlpha(0.3);
    }
  }

  private moodOf(id: SideId): Mood {
    const { result } = this.scene;
    if (result) return (result.outcome === 'win') === (id === 'left') ? 'cheer' : 'glum';
    if (this.stage.since(this.lastPoint.time, CHEER_MS) < 1)
      return this.lastPoint.side === id ? 'cheer' : 'glum';
    return this.stage.since(this.struckAt[id], STRIKE_MS) < 1 ? 'strike' : 'ready';
  }

  private drawSide({ id, paddle, points, swing }: Side, alpha: number): void {
    const { stage, layer } = this;
    const { x, y } = drawnCenter(paddle, alpha);
    const outward = id === 'left' ? -1 : 1;
    const mood = this.moodOf(id);
    const give = (1 - stage.since(this.struckAt[id], STRIKE_MS)) ** 2;
    const hop =
      mood === 'cheer' && !stage.reducedMotion ? Math.abs(Math.sin(stage.time / 130)) * 8 : 0;
    layer
      .put(`${id}-${mood}`, x + outward * 25, y - 5 - hop)
      .setFlipX(id === 'right' && !stage.isOwn('right-ready'))
      .setRotation(clamp(swing, -1, 1) * outward * -0.14);
    layer.put(`${id}-paddle`, x + outward * give * 4, y).setScale(1 - give * 0.3, 1 + give * 0.12);
    const pop = this.lastPoint.side === id ? 1 - stage.since(this.lastPoint.time, 400) : 0;
    this.scoreTexts[id].setText(String(points)).setScale(1 + pop * 0.6);
  }

  private drawBall({ x, y }: Point): void {
    const { stage, layer } = this;
    const { ball, tuning, waited } = this.scene;
    this.trail = this.trail.filter(({ time }) => time < stage.time && stage.time < time + TRAIL_MS);
    if (ball.speed > 0 && !stage.reducedMotion) this.trail.push({ x, y, time: stage.time });
    for (const puff of this.trail) {
      const fresh = 1 - stage.since(puff.time, TRAIL_MS);
      layer
        .put('snow', puff.x, puff.y)
        .setScale((fresh * tuning.ballSize) / 8)
        .setAlpha(fresh * 0.35);
    }
    if (ball.speed === 0) {
      // Three arrows light up in turn, toward the side that will receive.
      const lit = (3 * waited) / ticksFromMs(tuning.serveDelay);
      for (let arrow = 0; arrow < 3; arrow++) {
        layer
          .put('arrow', x + ball.direction * (66 + arrow * 15), y)
          .setFlipX(ball.direction < 0)
          .setAlpha(arrow < lit ? 1 : 0.25);
      }
    } else if (ball.spin !== 0) {
      layer
        .put('swirl', x, y)
        .setRotation(x * Math.sign(ball.spin) * 0.06)
        .setAlpha(Math.min(1, Math.abs(ball.spin) * 3));
    }
    layer.put('ball', x, y);
  }
}
