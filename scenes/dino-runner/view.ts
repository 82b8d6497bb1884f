import type { Graphics, Image } from '../kit/phaser/types';
import { drawnCenter } from '../kit/run/bodies';
import { clamp } from '../kit/run/maths';
import { TICKS_PER_SECOND } from '../kit/run/time';
import { drawDizzy, GHOST_ALPHA, tileStarts } from '../kit/stage/scenery';
import { View, type Frame } from '../kit/stage/view';
import type { DinoSprite } from './art';
import { INK, type Pose } from './creature-art';
import { isGrounded } from './obstacles';
import type { DinoCue, DinoScene, Obstacle } from './scene';
import type { DinoSound } from './sounds';
import { airTicks, EARTH, heightAt, speedAt } from './jump-maths';
import { STRIP, GROUND_LIP, type Backdrop } from './valley-art';

const LETTERING = { size: 24, color: '#fffaf0', outline: INK };
const STEPS = ['stepA', 'stepB', 'stepC', 'stepB'] as const;
const TWILIGHT_TICKS = 120;
const SQUASH_MS = 170;
/** A mirage takes this many px to fade. */
const MIRAGE_EDGE = 90;

function poseOf({ struck, ducking, airborne, dino, tick }: DinoScene): Pose {
  if (struck) return 'dazed';
  if (ducking) return tick % 10 < 5 ? 'duckA' : 'duckB';
  if (airborne) return dino.velocity.y < 0 ? 'leap' : 'drop';
  return STEPS[Math.floor(tick / 4 + 1) % STEPS.length] ?? 'stepB';
}

/** From 0 by day to 1 by night. */
function darkness({ halfDays, tick, tuning }: DinoScene): number {
  if (halfDays === 0 || tuning.dayLength === 0) return 0;
  const turned = Math.min(1, (tick % (tuning.dayLength * TICKS_PER_SECOND)) / TWILIGHT_TICKS);
  return halfDays % 2 ? turned : 1 - turned;
}

export class DinoView extends View<DinoScene, DinoSprite, DinoSound> {
  private readonly layer = this.stage.layer();
  private landedAt = -Infinity;
  private puffedAt = 0;

  draw({ alpha, rival }: Frame<DinoScene>): void {
    const { scene, stage } = this;
    const { ground } = scene.tuning;
    const run = scene.distance - scene.speed * (1 - alpha);
    const far = stage.reducedMotion ? 0 : run;
    this.drawBackdrop('sky', 0, ground);
    this.drawBackdrop('peaks', far * 0.04, ground - GROUND_LIP + 1);
    this.drawBackdrop('cliffs', far * 0.22, ground - GROUND_LIP + 1);
    this.drawBackdrop('earth', run, ground + EARTH);
    for (const obstacle of scene.obstacles) this.drawObstacle(obstacle, alpha);
    if (scene.tuning.roof > 0) this.drawRoof(run);
    if (rival) this.drawDino(rival, alpha).setAlpha(GHOST_ALPHA);
    this.drawPlayer(alpha);
    this.drawBackdrop('ferns', far * 1.35, ground + EARTH);
  }

  react({ type }: DinoCue): void {
    const { stage } = this;
    const { dino, field } = this.scene;
    stage.play(type);
    if (type === 'land') this.landedAt = stage.time;
    if (type === 'jump' || type === 'land' || type === 'duck') {
      stage.burst('dust', type === 'jump' ? dino.center.x : dino.x - 6, dino.bottom, {
        count: 7,
        angle: -170,
        spread: 40,
        gravity: 0,
        lifeMs: 380,
      });
    } else if (type === 'egg') {
      stage.burst('star', dino.right, dino.y, { count: 6, gravity: 0, speed: 110 });
    } else if (type === 'crash') {
      stage.burst('star', dino.right, dino.center.y, { count: 8, speed: 190 });
      stage.floatText(dino.right, dino.y - 24, 'Bonk!', LETTERING);
      stage.shake(6);
    } else {
      const words = { faster: 'Faster!', dusk: 'Night falls', dawn: 'Sunrise!' }[type];
      stage.floatText(field.width / 2, field.y + (type === 'faster' ? 96 : 60), words, LETTERING);
    }
  }

  /** The path of the feet in a full jump from here and, where there is one, in the smallest hop. */
  override drawGuides(pen: Graphics): void {
    const { tuning, dino, tick } = this.scene;
    const speed = speedAt(tuning, tick);
    const dot = (ticks: number, height: number, radius: number): void => {
      const at = [dino.center.x + ticks * speed, tuning.ground - height] as const;
      pen
        .fillStyle(0x33173a)
        .fillCircle(...at, radius + 1.3)
        .fillStyle(0xffffff)
        .fillCircle(...at, radius);
    };
    for (let ticks = 0; ticks <= airTicks(tuning); ticks++)
      dot(ticks, Math.max(0, heightAt(tuning, ticks)), 1.8);
    if (tuning.hopSpeed >= -tuning.jump) return;
    const hop = { gravity: tuning.gravity, jump: -tuning.hopSpeed };
    for (let ticks = 0; ticks <= airTicks(hop); ticks++)
      dot(ticks + 1, heightAt(tuning, 1) + heightAt(hop, ticks), 0.9);
  }

  private drawBackdrop(name: Backdrop, travelled: number, bottom: number): void {
    const night = darkness(this.scene);
    for (const x of tileStarts(travelled, STRIP, this.scene.field.width)) {
      if (night < 1) this.layer.put(`day-${name}`, x, bottom).setOrigin(0, 1);
      if (night > 0) this.layer.put(`night-${name}`, x, bottom).setOrigin(0, 1).setAlpha(night);
    }
  }

  /** Crystals hang a little below the roof, as any obstacle's picture is larger than its body. */
  private drawRoof(travelled: number): void {
    const { field, tuning } = this.scene;
    const length = tuning.ground - tuning.roof - field.y + 12;
    for (const x of tileStarts(travelled, 52, field.width + 52)) {
      this.layer
        .put('crystal', x, field.y - 8)
        .setOrigin(0.5, 0)
        .setDisplaySize(38, length - 14)
        .setFlipY(true);
      this.layer
        .put('crystal', x - 26, field.y - 8)
        .setOrigin(0.5, 0)
        .setDisplaySize(38, length)
        .setFlipY(true);
    }
  }

  /** From 0 to 1. A mirage shows again once it is behind the dino, or has been hit. */
  private clarity({ body, passed }: Obstacle): number {
    const { tuning, dino, struck } = this.scene;
    if (tuning.mirage === 0 || passed || struck) return 1;
    return clamp((body.x - dino.right - tuning.mirage) / MIRAGE_EDGE, 0, 1);
  }

  private drawObstacle(obstacle: Obstacle, alpha: number): void {
    if (obstacle.caught) return;
    const { kind, body } = obstacle;
    const clarity = this.clarity(obstacle);
    const { layer, scene } = this;
    const { x, y } = drawnCenter(body, alpha);
    layer
      .put('shadow', x, scene.tuning.ground + 2)
      .setScale(body.width / 32, 1)
      .setAlpha(Math.max(clarity, 0.5));
    if (isGrounded(kind) || kind === 'egg') return void layer.put(kind, x, y).setAlpha(clarity);
    const each = body.width * 0.4;
    const count = Math.max(1, Math.round(body.height / (each * 1.7)));
    for (let index = 0; index < count; index++) {
      const rise = count > 1 ? ((body.height - each) * index) / (count - 1) : 0;
      const wings = (scene.tick + index * 7) % 24 < 12 ? 'wingsUp' : 'wingsDown';
      layer.put(wings, x + (index % 2) * 6, body.bottom - each / 2 - rise).setAlpha(clarity);
    }
  }

  /** Anchored at the feet, so that squashing keeps them on the ground. */
  private drawDino(runner: DinoScene, alpha: number): Image {
    const { dino, airborne, ducking, distance } = runner;
    const { x, y } = drawnCenter(dino, alpha);
    const lean = airborne && !ducking ? clamp(dino.velocity.y * 0.018, -0.2, 0.25) : 0;
    return this.layer
      .put(poseOf(runner), x + distance - this.scene.distance, y + dino.height / 2)
      .setOrigin(0.5, 0.96)
      .setRotation(runner.struck ? -0.3 : lean);
  }

  private drawPlayer(alpha: number): void {
    const { scene, stage, layer } = this;
    const { dino, tuning, tick } = scene;
    const altitude = tuning.ground - dino.bottom;
    layer
      .put('shadow', dino.center.x - 3, tuning.ground + 2)
      .setScale((dino.width / 40) * clamp(1 - altitude / 320, 0.3, 1));
    const squash = scene.airborne
      ? Math.min(0, dino.velocity.y / -tuning.jump) * 0.6
      : 1 - stage.since(this.landedAt, SQUASH_MS);
    this.drawDino(scene, alpha).setScale(1 + squash * 0.16, 1 - squash * 0.22);
    if (scene.struck) drawDizzy(stage, layer, dino.center.x - 4, dino.y - 8);
    if (scene.airborne || tick - this.puffedAt < 8) return;
    this.puffedAt = tick;
    stage.burst('dust', dino.x, dino.bottom - 1, {
      count: 1,
      angle: -170,
      spread: 20,
      gravity: 0,
      lifeMs: 340,
    });
  }
}
