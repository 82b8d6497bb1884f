import { GOAL_REACHED } from '../kit/levels/judge';
import type { Graphics } from '../kit/phaser/types';
import { drawnCenter } from '../kit/run/bodies';
import { clamp, lerp } from '../kit/run/maths';
import { drawDizzy, GHOST_ALPHA, tileStarts } from '../kit/stage/scenery';
import { View, type Frame } from '../kit/stage/view';
import { INK, type FlappySprite, type Pose } from './art';
import { airTicks, riseAfter } from './flight';
import { HORIZON, STRIP } from './harbour-art';
import type { FlappyCue, FlappyScene } from './scene';
import type { FlappySound } from './sounds';

const LETTERING = { size: 24, color: '#ffffff', outline: INK };
const CLOUDS = [
  { x: 150, y: 0.14, scale: 1, pace: 0.16 },
  { x: 470, y: 0.3, scale: 0.7, pace: 0.1 },
  { x: 640, y: 0.09, scale: 0.55, pace: 0.07 },
  { x: 230, y: 0.48, scale: 0.45, pace: 0.05 },
];
/** After a crash the bird hangs where it hit for this share of its tumble. */
const STUNNED_SHARE = 0.35;
const TUMBLE_MS = 950;
/** A pipe takes this many px to come out of the fog. */
const FOG_EDGE = 50;

/** The wings follow the climb, so a ghost and a replay need no memory of the last flap. */
function poseOf({ bird, tuning, down }: FlappyScene): Pose {
  const fall = (down * bird.velocity.y) / -tuning.jump;
  if (fall < -0.6) return 'wingDown';
  if (fall < -0.2) return 'glide';
  return fall < 0.9 ? 'wingUp' : 'dive';
}

function tiltOf({ bird, tuning, down }: FlappyScene): number {
  return down * clamp(((down * bird.velocity.y) / -tuning.jump) * 0.55 - 0.08, -0.42, 1.1);
}

export class FlappyView extends View<FlappyScene, FlappySprite, FlappySound> {
  private readonly layer = this.stage.layer();
  private readonly scoreText = this.stage.text(this.scene.field.width / 2, 46, '', {
    ...LETTERING,
    size: 46,
  });
  private tilt = 0;
  private scoredAt = -Infinity;
  private medalAt = -Infinity;
  private crashedAt = -Infinity;

  draw({ alpha, deltaMs, rival }: Frame<FlappyScene>): void {
    const { scene, stage, layer } = this;
    const { height } = scene.field;
    const flown = stage.reducedMotion ? 0 : scene.distance - scene.tuning.speed * (1 - alpha);
    const drift = stage.reducedMotion ? 0 : stage.time / 70;
    layer.put('sky', 0, 0).setOrigin(0);
    for (const { x, y, scale, pace } of CLOUDS) {
      for (const start of tileStarts((flown + drift) * pace - x, STRIP, scene.field.width + 140)) {
        layer
          .put('cloud', start - 70, y * height)
          .setScale(scale)
          .setAlpha(0.45 + scale * 0.45);
      }
    }
    this.drawStrip('islands', flown * 0.2, height - HORIZON + 6);
    this.drawStrip('swell', flown * 0.6 - drift, height);
    this.drawCourse(alpha);
    if (scene.tuning.sight > 0) this.drawFog(drift);
    if (rival) {
      const { x, y } = drawnCenter(rival.bird, alpha);
      layer
        .put(poseOf(rival), x + rival.distance - scene.distance, y)
        .setScale(1, rival.down)
        .setRotation(tiltOf(rival))
        .setAlpha(GHOST_ALPHA);
    }
    if (scene.result && scene.result.reason !== GOAL_REACHED) this.drawFallenBird();
    else this.drawBird(alpha, deltaMs);
    this.drawStrip('surf', flown * 1.15 + drift, height);
    this.drawScore();
  }

  react(cue: FlappyCue): void {
    const { stage } = this;
    const { x, y } = this.scene.bird.center;
    stage.play(cue.type);
    if (cue.type === 'flap') {
      stage.burst('drop', x - 14, y + 10, { count: 3, angle: 135, spread: 50, lifeMs: 320 });
    } else if (cue.type === 'pass') {
      this.scoredAt = stage.time;
    } else if (cue.type === 'fish' || cue.type === 'bubble') {
      stage.burst('star', x + 16, y, { count: 6, gravity: 0, speed: 110 });
      stage.floatText(
        x + 16,
        y - 28,
        cue.type === 'fish' ? `+${cue.points}` : 'Shield!',
        LETTERING,
      );
    } else if (cue.type === 'medal') {
      this.medalAt = stage.time;
      stage.floatText(this.scoreText.x, 130, `${cue.medal} medal!`, { ...LETTERING, size: 32 });
    } else if (cue.type === 'crash') {
      this.crashedAt = stage.time;
      stage.burst('feather', x, y, { count: 12, gravity: 120, lifeMs: 900 });
      stage.shake(6);
    } else {
      stage.burst('drop', x, y, {
        count: 22,
        angle: -90,
        spread: cue.type === 'pop' ? 360 : 80,
        speed: 300,
        gravity: 700,
      });
      stage.floatText(x, y - 34, cue.type === 'pop' ? 'Saved!' : 'Splash!', LETTERING);
      stage.shake(3);
    }
  }

  /** The path of a flap made now, against the pipes, with the bird's outline at its top. */
  override drawGuides(pen: Graphics): void {
    const { tuning, bird, down } = this.scene;
    const { x, y } = bird.center;
    const ticks = airTicks(tuning);
    for (let tick = 0; tick <= ticks * 1.5; tick += 2) {
      const dot = [x + tick * tuning.speed, y - down * riseAfter(tuning, tick)] as const;
      pen
        .fillStyle(0x161b38)
        .fillCircle(...dot, 3.2)
        .fillStyle(0xffffff)
        .fillCircle(...dot, 1.8);
    }
    pen
      .lineStyle(1.5, 0x161b38)
      .strokeCircle(
        x + (ticks / 2) * tuning.speed,
        y - down * riseAfter(tuning, ticks / 2),
        tuning.birdSize / 2,
      );
  }

  private drawStrip(name: FlappySprite, travelled: number, bottom: number): void {
    for (const x of tileStarts(travelled, STRIP, this.scene.field.width)) {
      this.layer.put(name, x, bottom).setOrigin(0, 1);
    }
  }

  /** From 0, lost in the fog, to 1. */
  private clarity(x: number): number {
    const { tuning, bird } = this.scene;
    return tuning.sight > 0 ? clamp((bird.center.x + tuning.sight - x) / FOG_EDGE + 0.5, 0, 1) : 1;
  }

  private drawFog(drift: number): void {
    const { tuning, bird, field } = this.scene;
    for (let x = bird.center.x + tuning.sight + 130; x < field.width + 130; x += 130) {
      for (let y = 0; y < field.height; y += 60) {
        this.layer
          .put('cloud', x + Math.sin(drift / 20 + x + y) * 24, y)
          .setScale(2)
          .setAlpha(0.5);
      }
    }
  }

  private drawCourse(alpha: number): void {
    const { scene, stage, layer } = this;
    for (const { top, bottom, gap, harmless } of scene.pipes) {
      for (const [body, side] of [
        [top, -1],
        [bottom, 1],
      ] as const) {
        const { x, y } = drawnCenter(body, alpha);
        layer
          .put('pipe', x, y)
          .setScale(1, stage.isOwn('pipe') ? 1 : side)
          .setAlpha((harmless ? 0.45 : 1) * this.clarity(body.x));
        if (gap.sway > 0 && this.clarity(body.x) > 0.5)
          layer.put('arrows', x, y - side * (body.height / 2 - 66));
      }
    }
    for (const { kind, body } of scene.pickUps) {
      const { x, y } = drawnCenter(body, alpha);
      const wiggle = stage.reducedMotion ? 0 : Math.sin(stage.time / 200);
      layer
        .put(kind, x, y + wiggle * 2)
        .setAlpha(this.clarity(body.x))
        .setRotation(wiggle * 0.2)
        .setScale(kind === 'fish' ? 1 : 0.66);
    }
  }

  private drawBird(alpha: number, deltaMs: number): void {
    const { scene, stage, layer } = this;
    const { x, y } = drawnCenter(scene.bird, alpha);
    if (scene.phase === 'waiting') {
      const beat = stage.reducedMotion ? 0 : Math.sin(stage.time / 110);
      layer
        .put(beat > 0.4 ? 'wingDown' : beat < -0.4 ? 'wingUp' : 'glide', x, y - beat * 2)
        .setScale(1, scene.down);
      return;
    }
    this.tilt = lerp(this.tilt, tiltOf(scene), deltaMs > 0 ? Math.min(1, deltaMs / 40) : 1);
    layer.put(poseOf(scene), x, y).setScale(1, scene.down).setRotation(this.tilt);
    if (!scene.shielded) return;
    layer
      .put('bubble', x, y)
      .setScale(scene.tuning.birdSize / 30)
      .setAlpha(stage.isOwn('bubble') ? 0.35 : 1);
  }

  private drawFallenBird(): void {
    const { scene, stage, layer } = this;
    const { impact, bird, field } = scene;
    const tumble = stage.reducedMotion ? 0 : stage.since(this.crashedAt, TUMBLE_MS);
    const fall = Math.max(0, tumble - STUNNED_SHARE) / (1 - STUNNED_SHARE);
    const x = bird.center.x - (impact ? fall * 26 : 0);
    const y = lerp(bird.center.y, field.height - bird.height * 0.7, fall * fall);
    if (impact) layer.put('star', impact.x, impact.y).setScale(1.9);
    layer.put('dazed', x, y).setRotation(-0.3 - (impact ? fall * Math.PI * 2 : 0));
    drawDizzy(stage, layer, x, y - bird.height * 0.8);
  }

  private drawScore(): void {
    const { scene, stage, layer } = this;
    const swell = (start: number, ms: number): number =>
      stage.reducedMotion ? 0 : 1 - stage.since(start, ms);
    this.scoreText
      .setText(scene.phase === 'waiting' ? '' : String(scene.score))
      .setScale(1 + swell(this.scoredAt, 200) * 0.3);
    scene.medals.forEach((medal, index) => {
      const newest = index === scene.medals.length - 1;
      layer
        .put(medal, 28 + index * 38, 0)
        .setOrigin(0.5, 0)
        .setScale(1 + (newest ? swell(this.medalAt, 600) * 0.8 : 0));
    });
  }
}
