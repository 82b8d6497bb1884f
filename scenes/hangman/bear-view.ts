import { lerp, type Point } from '../kit/run/maths';
import type { Layer } from '../kit/stage/layer';
import type { Stage } from '../kit/stage/stage';
import { BALLOONS, type HangmanSprite } from './art';
import { PAW, type Pose } from './bear-art';
import { POND_Y } from './layout';
import type { HangmanCue, HangmanScene } from './scene';

const BEAR_X = 345;
/** The bear's middle with every balloon, and with one. */
const [HIGHEST, LOWEST] = [168, 206];
const FALL_MS = 380;

/** Where a balloon's knot is, from the paw. They fan out in two rows, and the outer ones pop first. */
export function knotOf(index: number): Point {
  const angle = Math.ceil(index / 2) * (index % 2 ? 0.23 : -0.23);
  const reach = Math.ceil(index / 2) % 2 ? 44 : 72;
  return { x: Math.sin(angle) * (reach + 44), y: -Math.cos(angle * 0.8) * reach };
}

/** The bear hangs from the balloons that are left, lower with each one lost. */
export class BearView {
  private height: number;
  private mood: { pose: Pose; since: number } = { pose: 'calm', since: -Infinity };
  private dealtAt = -Infinity;
  private fellAt = -Infinity;
  private splashDue = false;

  constructor(
    private readonly scene: HangmanScene,
    private readonly stage: Stage<HangmanSprite>,
  ) {
    this.height = this.wantedHeight();
  }

  react({ type }: HangmanCue): void {
    const { stage } = this;
    if (type === 'deal') this.dealtAt = stage.time;
    if (type === 'hit') this.mood = { pose: 'glad', since: stage.time };
    if (type === 'fall') [this.fellAt, this.splashDue] = [stage.time, true];
    if (type !== 'miss') return;
    this.mood = { pose: 'worried', since: stage.time };
    const knot = knotOf(this.scene.puzzle.balloonsLeft);
    const [x, y] = [BEAR_X + PAW.x + knot.x, this.height + PAW.y + knot.y - 28];
    stage.burst('scrap', x, y, { count: 14, speed: 220 });
  }

  draw(layer: Layer<HangmanSprite>, deltaMs: number): void {
    const { stage } = this;
    const { balloonsLeft, isSolved } = this.scene.puzzle;
    if (balloonsLeft === 0) return this.drawFall(layer);
    const sway = (ms: number, offset = 0): number =>
      stage.reducedMotion ? 0 : Math.sin(stage.time / ms + offset);
    this.height = lerp(this.height, this.wantedHeight(), Math.min(1, deltaMs / 160));
    const x = BEAR_X + sway(1300) * 7;
    const y = this.height + (isSolved ? sway(130) * 5 : sway(700) * 3);
    const paw = { x: x + PAW.x, y: y + PAW.y };
    const knots = Array.from({ length: balloonsLeft }, (_, index) => {
      const knot = knotOf(index);
      return { index, x: knot.x + sway(600, index * 2) * 2.5, y: knot.y };
    });
    for (const knot of knots) {
      const string = layer.put('string', paw.x, paw.y).setOrigin(0, 0.5);
      string
        .setRotation(Math.atan2(knot.y, knot.x))
        .setScale(Math.hypot(knot.x, knot.y) / string.width, 1);
    }
    for (const knot of knots.sort((one, other) => one.y - other.y)) {
      layer
        .put(BALLOONS[knot.index % BALLOONS.length] ?? 'balloon-0', paw.x + knot.x, paw.y + knot.y)
        .setOrigin(0.5, 0.95)
        .setRotation(knot.x / 190)
        .setScale(0.92 * stage.since(this.dealtAt + knot.index * 30, 220));
    }
    layer.put(this.pose(), x, y);
  }

  private wantedHeight(): number {
    const { balloons, misses, isSolved } = this.scene.puzzle;
    return isSolved ? HIGHEST : lerp(HIGHEST, LOWEST, misses.length / Math.max(1, balloons - 1));
  }

  private pose(): Pose {
    const { stage, mood } = this;
    const { balloonsLeft, misses, isSolved } = this.scene.puzzle;
    if (isSolved) return 'glad';
    if (stage.since(mood.since, 650) < 1) return mood.pose;
    if (balloonsLeft <= 2 && misses.length > 0) return 'worried';
    return stage.time % 3000 > 2850 ? 'blink' : 'calm';
  }

  private drawFall(layer: Layer<HangmanSprite>): void {
    const { stage } = this;
    const fallen = stage.since(this.fellAt, FALL_MS);
    const afloat = POND_Y - 14;
    if (fallen < 1 && !stage.reducedMotion) {
      layer
        .put('worried', BEAR_X, lerp(this.height, afloat - 10, fallen ** 2))
        .setRotation(-fallen * 0.5);
      return;
    }
    if (this.splashDue) {
      stage.burst('drop', BEAR_X, POND_Y, {
        count: 30,
        speed: 330,
        gravity: 800,
        angle: -90,
        spread: 100,
        lifeMs: 800,
      });
    }
    this.splashDue = false;
    layer.put(
      'soaked',
      BEAR_X,
      afloat + (stage.reducedMotion ? 0 : Math.sin(stage.time / 400) * 2),
    );
  }
}
