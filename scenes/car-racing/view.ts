import { GOAL_REACHED } from '../kit/levels/judge';
import { drawnCenter } from '../kit/run/bodies';
import { clamp, lerp } from '../kit/run/maths';
import { drawDizzy, GHOST_ALPHA, tileStarts } from '../kit/stage/scenery';
import { View, type Frame } from '../kit/stage/view';
import { ROAD_PERIOD, vergeWidth, type CarSprite } from './art';
import { LOW_FUEL, type CarCue, type CarScene, type RoadObject } from './scene';
import type { CarSound } from './sounds';
import { INK } from './vehicle-art';

const LETTERING = { size: 24, color: '#fff6e8', outline: INK };
/** The road goes by faster than the traffic, which is driving the same way, and treetops faster still. */
const ROAD_PACE = 1.7;
const TREE_PACE = 2.1;
/** Where in each period the trees stand, and how large they are. */
const TREES = [
  [0, 1],
  [95, 0.8],
  [330, 0.95],
  [520, 0.75],
  [610, 1.05],
] as const;
const TREE_PERIOD = 860;
const BLINK_MS = 400;
const CHEER_MS = 600;
const BUMP_MS = 220;
/** A car takes this many px to come out of the dark. */
const BEAM_EDGE = 70;

export class CarView extends View<CarScene, CarSprite, CarSound> {
  private readonly layer = this.stage.layer();
  private readonly warning = this.stage.text(
    this.scene.field.width / 2,
    this.scene.field.height * 0.6,
    '',
    LETTERING,
  );
  private heading = 0;
  private cheeredAt = -Infinity;
  private bumpedAt = -Infinity;
  private crashedAt = -Infinity;

  draw({ alpha, deltaMs, rival }: Frame<CarScene>): void {
    const { scene, layer } = this;
    const driven = scene.distance - scene.speed * (1 - alpha);
    for (const y of tileStarts(-driven * ROAD_PACE, ROAD_PERIOD, scene.field.height)) {
      layer.put('road', 0, y).setOrigin(0);
    }
    const { x, y } = drawnCenter(scene.car, alpha);
    const wanted = (scene.car.velocity.x / scene.tuning.steerSpeed) * 0.3;
    this.heading = lerp(this.heading, wanted, Math.min(1, deltaMs / 45));
    const beam = Math.max(1, scene.tuning.sight / 120);
    if (!scene.result)
      layer
        .put('beam', x, y)
        .setOrigin(0.5, 1 + scene.car.height / 280 / beam)
        .setScale(1, beam)
        .setRotation(this.heading);
    for (const other of scene.others) this.drawRoadObject(other, alpha);
    this.drawRoadside(driven);
    if (scene.tuning.tank > 0) this.drawGauge();
    if (rival) this.drawRival(rival, alpha, driven);
    this.drawPlayer(x, y);
  }

  react(cue: CarCue): void {
    const { stage, scene } = this;
    const { x, y } = scene.car.center;
    stage.play(cue.type);
    if (cue.type === 'steer' || cue.type === 'brake' || cue.type === 'empty') {
      stage.burst('smoke', x, scene.car.bottom, {
        count: 5,
        angle: 90,
        spread: 60,
        speed: 220,
        lifeMs: 380,
      });
    } else if (cue.type === 'kerb') {
      this.bumpedAt = stage.time;
      stage.burst('petal', x + (scene.lane === 0 ? -24 : 24), y, {
        count: 8,
        angle: 90,
        spread: 90,
      });
    } else if (cue.type === 'fuel' || cue.type === 'nearMiss') {
      this.cheeredAt = stage.time;
      stage.burst('star', x, y, { count: 6, gravity: 500 });
      stage.floatText(x, y - 46, cue.type === 'nearMiss' ? `Close! +${cue.points}` : '+ Fuel', {
        ...LETTERING,
        size: 20,
      });
    } else if (cue.type === 'bump') {
      this.cheeredAt = stage.time;
      stage.burst('star', x, scene.car.y, { count: 8, gravity: 0, speed: 240 });
    } else if (cue.type === 'faster') {
      stage.floatText(scene.field.width / 2, 130, 'Faster!', LETTERING);
    } else if (scene.crash) {
      this.crashedAt = stage.time;
      stage.burst('smoke', scene.crash.x, scene.crash.y, {
        count: 14,
        gravity: -60,
        speed: 90,
        lifeMs: 1000,
      });
      stage.burst('star', scene.crash.x, scene.crash.y, { count: 10, gravity: 0, speed: 240 });
      stage.shake(8, 350);
    }
  }

  /** How far, from 0 to 1, the two cars have skidded since the crash. */
  private get skid(): number {
    return this.scene.crash ? 1 - (1 - this.stage.since(this.crashedAt, 450)) ** 3 : 0;
  }

  private drawRoadObject(other: RoadObject, alpha: number): void {
    const { scene, stage, layer } = this;
    const { body, lane, toLane } = other;
    const { x, y } = drawnCenter(body, alpha);
    const { sight } = scene.tuning;
    const clarity =
      sight > 0 ? clamp((body.bottom + sight - scene.car.y) / BEAM_EDGE + 0.5, 0, 1) : 1;
    if (other.kind === 'fuel') {
      return void layer
        .put('can', x, y)
        .setRotation(stage.reducedMotion ? 0 : Math.sin(stage.time / 160) * 0.15);
    }
    const skid = scene.crash?.other === other ? this.skid : 0;
    const turn = other.bumped ? x / 30 : Math.atan2(body.velocity.x, body.velocity.y * 3.5 + 0.1);
    layer
      .put(`traffic${other.model}`, x, y - skid * 8)
      .setRotation(turn + skid * 0.3)
      .setAlpha(clarity);
    if (lane === toLane || other.bumped || body.y > scene.tuning.signalDistance + 1.6 * body.height)
      return;
    // The arrow pulses but never goes out, so that it cannot be missed at speed.
    const lit = stage.reducedMotion || stage.time % BLINK_MS < BLINK_MS / 2;
    const side = toLane - lane;
    layer
      .put('signal', x + side * (body.width / 2 + 17), y)
      .setScale(side * (lit ? 1 : 0.8), lit ? 1 : 0.8);
  }

  /** A rival that is out of sight stays, smaller, at the edge that it left by. */
  private drawRival(rival: CarScene, alpha: number, driven: number): void {
    const { x, y } = drawnCenter(rival.car, alpha);
    const level = y + driven - (rival.distance - rival.speed * (1 - alpha));
    const shown = clamp(level, 22, this.scene.field.height - 22);
    const scale = Math.max(0.55, 1 - Math.abs(level - shown) / 120);
    this.layer
      .put(rival.crash ? 'dazed' : 'keen', x, shown)
      .setScale(scale)
      .setAlpha(GHOST_ALPHA);
  }

  private drawPlayer(centerX: number, y: number): void {
    const { scene, stage, layer } = this;
    const { car, crash, result, wantedPace } = scene;
    const bump =
      Math.sin(stage.since(this.bumpedAt, BUMP_MS) * Math.PI) * (scene.lane === 0 ? -1 : 1);
    const x = centerX + bump * 6;
    const mood =
      result && result.reason !== GOAL_REACHED
        ? 'dazed'
        : stage.since(this.cheeredAt, CHEER_MS) < 1 || wantedPace > 1
          ? 'cheer'
          : 'keen';
    const turn = crash ? -0.45 * this.skid : this.heading + bump * 0.08;
    layer.put(mood, x, y + this.skid * 8).setRotation(turn);
    for (const side of result || wantedPace === 1 || wantedPace === 0 ? [] : [-1, 1]) {
      const lampX = x + side * car.width * 0.3 - turn * car.height * 0.5;
      if (wantedPace < 1) layer.put('brakeLight', lampX, car.bottom);
      else
        layer
          .put('flame', lampX, car.bottom + 1)
          .setOrigin(0.5, 0)
          .setRotation(turn)
          .setScale(
            1,
            scene.pace - 0.4 + (stage.reducedMotion ? 0 : Math.sin(stage.time / 40) * 0.1),
          );
    }
    if (!crash) return;
    layer.put('bang', crash.x, crash.y).setScale(1.4 - this.skid * 0.6);
    drawDizzy(stage, layer, x, y);
  }

  /** Trees hang over the verge, and stop short of the cars in the outer lanes. */
  private drawRoadside(driven: number): void {
    const { stage, layer, scene } = this;
    const { width, height } = scene.field;
    const verge = vergeWidth(scene.tuning);
    const inFrom = (side: number, inset: number): number => (side ? width - inset : inset);
    for (const side of [0, 1]) {
      for (const y of tileStarts(side * 300 - driven * ROAD_PACE, ROAD_PERIOD, height + 170)) {
        layer.put('lamp', inFrom(side, verge - 10), y - 85);
      }
      for (const [along, scale] of TREES) {
        const travelled =
          along + side * 410 - driven * (stage.reducedMotion ? ROAD_PACE : TREE_PACE);
        for (const y of tileStarts(travelled, TREE_PERIOD, height + 140)) {
          layer
            .put('tree', inFrom(side, verge + 10 - 50 * scale), y - 70)
            .setScale(side ? -scale : scale, scale);
        }
      }
    }
    if (stage.reducedMotion) return;
    for (let petal = 0; petal < 9; petal++) {
      const y = ((petal * 271 + driven * 1.2 + stage.time * 0.04) % (height + 20)) - 10;
      layer
        .put('petal', ((petal * 149 + stage.time * 0.025) % (width + 20)) - 10, y)
        .setRotation(petal + stage.time / 400)
        .setAlpha(0.7);
    }
  }

  /** Behind the car, where it hides no traffic and is close to the eye. */
  private drawGauge(): void {
    const { fuel, field } = this.scene;
    const low = fuel <= LOW_FUEL;
    this.layer.put('gauge', field.width / 2, field.height - 19);
    this.layer
      .put(low ? 'lowLevel' : 'level', field.width / 2 - 49, field.height - 19)
      .setOrigin(0, 0.5)
      .setScale(fuel, 1);
    this.warning.setText(fuel === 0 ? 'Out of fuel!' : low ? 'Low fuel' : '');
  }
}
