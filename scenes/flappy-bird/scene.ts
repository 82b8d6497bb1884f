import type { Figure, HudItem } from '../kit/contract/run';
import type { TickInput } from '../kit/input/tick-input';
import { place, resize, type Body } from '../kit/run/bodies';
import { GameScene } from '../kit/run/game-scene';
import { clamp, type Point } from '../kit/run/maths';
import { Random } from '../kit/run/random';
import { TICKS_PER_SECOND } from '../kit/run/time';
import type { TuningValues } from '../kit/tuning/schema';
import { gapCenter, gapHeight, nextGap, type Gap, type PickUpKind } from './course';
import { airTicks, flapHeight, freeTicks, reach, PICK_UP_SIZE } from './flight';
import { medalsFor, type Medal } from './medals';
import type { FlappyTuning } from './tuning';

export interface Pipe {
  readonly gap: Gap;
  readonly top: Body;
  readonly bottom: Body;
  passed: boolean;
  /** A bubble burst on it, and it can do no more harm. */
  harmless: boolean;
}

export interface PickUp {
  readonly kind: PickUpKind;
  readonly body: Body;
}

export type FlappyCue =
  | { readonly type: 'flap' | 'pop' | 'crash' | 'splash' }
  | { readonly type: 'pass' | PickUpKind; readonly points: number }
  | { readonly type: 'medal'; readonly medal: Medal };

const BIRD_X = 120;

export class FlappyScene extends GameScene<FlappyTuning, FlappyCue> {
  readonly field = { x: 0, y: 0, width: this.tuning.fieldWidth, height: this.tuning.fieldHeight };
  bird!: Body;
  readonly pipes: Pipe[] = [];
  readonly pickUps = new Set<PickUp>();
  distance = 0;
  shielded = false;
  fish = 0;
  medals: Medal[] = [];
  /** Where the bird met the pipe that ended the run. */
  impact: Point | undefined;

  /** The way that the bird falls: 1 is toward the sea. */
  get down(): number {
    return this.tuning.upsideDown ? -1 : 1;
  }

  snapshot(): unknown {
    const { bird, distance, shielded, fish, medals } = this;
    return {
      bird: { y: bird.center.y, speed: bird.velocity.y },
      pipes: this.pipes.map(({ top, bottom }) => ({ x: top.x, top: top.bottom, bottom: bottom.y })),
      pickUps: [...this.pickUps].map(({ kind, body }) => ({ kind, x: body.x, y: body.y })),
      distance,
      shielded,
      fish,
      medals,
    };
  }

  override hud(): HudItem[] {
    if (this.tuning.bronzeScore === 0) return [];
    return [
      { label: 'Fish', value: this.fish },
      { label: 'Medal', value: this.medals.at(-1) ?? 'None' },
    ];
  }

  override figures(): Figure[] {
    const { tuning } = this;
    const gap = gapHeight(tuning, this.pipes.find(({ passed }) => !passed)?.gap.index ?? 0);
    return [
      { label: 'Jump height', value: flapHeight(tuning), unit: 'px' },
      { label: 'Air time', value: airTicks(tuning) / TICKS_PER_SECOND, unit: 's' },
      {
        label: 'Reaction time between pipes',
        value: freeTicks(tuning) / TICKS_PER_SECOND,
        unit: 's',
      },
      {
        label: 'Room to spare in the gap',
        value: gap - tuning.birdSize - flapHeight(tuning),
        unit: 'px',
      },
      {
        label: 'Largest step between gaps',
        value: Math.min(tuning.maxGapShift, reach(tuning)),
        unit: 'px',
      },
    ];
  }

  protected override setUp(): void {
    const { birdSize, fieldHeight } = this.tuning;
    this.bird = this.addBody(BIRD_X, fieldHeight / 2, birdSize, birdSize);
    this.extendCourse();
  }

  /** The course on show while waiting is built again, so that it is the one a replay will build. */
  override retune(values: TuningValues): void {
    super.retune(values);
    if (this.phase !== 'waiting') return;
    for (const body of this.physics.world.bodies) body.destroy();
    this.pipes.length = 0;
    this.pickUps.clear();
    this.setUp();
  }

  protected override startsRun(input: TickInput): boolean {
    return input.pressed('flap');
  }

  protected play(input: TickInput): void {
    const { tuning, bird } = this;
    resize(bird, tuning.birdSize, tuning.birdSize);
    bird.isCircle = true;
    bird.gravity.y = tuning.gravity * this.down;
    if (input.pressed('flap')) {
      bird.velocity.y = tuning.jump * this.down;
      this.cue({ type: 'flap' });
    }
    this.extendCourse();
    for (const { gap, top, bottom } of this.pipes) {
      const center = gapCenter(tuning, gap, this.tick + 1);
      const half = gapHeight(tuning, gap.index) / 2;
      for (const body of [top, bottom]) resize(body, tuning.pipeWidth, body.height);
      top.setVelocity(-tuning.speed, center - half - top.bottom);
      bottom.setVelocity(-tuning.speed, center + half - bottom.y);
    }
    for (const { body } of this.pickUps) body.velocity.x = -tuning.speed;
    this.distance += tuning.speed;
  }

  protected override afterPhysics(): void {
    const { bird, field } = this;
    if (bird.y < 0) {
      place(bird, BIRD_X, bird.height / 2);
      bird.velocity.y = 0;
    }
    for (const pickUp of this.pickUps) this.collectPickUp(pickUp);
    for (const pipe of this.pipes) this.collideWithPipe(pipe);
    if (bird.bottom < field.height || this.impact) return;
    place(bird, BIRD_X, field.height - bird.height / 2);
    this.cue({ type: 'splash' });
    this.end({ outcome: 'loss', reason: 'Fell in the sea' });
  }

  /** Keeps one pipe beyond the right edge, and drops those that have left by the left. */
  private extendCourse(): void {
    const { tuning, pipes, field } = this;
    for (let last = pipes.at(-1); !last || last.top.x < field.width; last = pipes.at(-1)) {
      const x = (last?.top.center.x ?? BIRD_X + tuning.pipeWidth) + tuning.pipeSpacing;
      // Each pipe has a stream of its own, so a designer's edit reshapes the course without re-rolling it.
      const random = new Random(`course:${this.setup.seed}:${last ? last.gap.index + 1 : 0}`);
      this.addPipe(x, nextGap(tuning, random, last?.gap));
    }
    const [first] = pipes;
    if (!first || first.top.right > -PICK_UP_SIZE) return;
    first.top.destroy();
    first.bottom.destroy();
    pipes.shift();
  }

  private addPipe(x: number, gap: Gap): void {
    const { tuning } = this;
    const center = gapCenter(tuning, gap, this.tick);
    const offset = (gapHeight(tuning, gap.index) + tuning.fieldHeight) / 2;
    const half = (y: number): Body => this.addBody(x, y, tuning.pipeWidth, tuning.fieldHeight);
    this.pipes.push({
      gap,
      top: half(center - offset),
      bottom: half(center + offset),
      passed: false,
      harmless: false,
    });
    if (!gap.pickUp) return;
    const body = this.addBody(x - tuning.pipeSpacing / 2, gap.pickUp.y, PICK_UP_SIZE, PICK_UP_SIZE);
    this.pickUps.add({ kind: gap.pickUp.kind, body });
  }

  private collideWithPipe(pipe: Pipe): void {
    const { bird } = this;
    if (pipe.passed || pipe.top.x > bird.right) return;
    if (pipe.top.right <= bird.x) {
      pipe.passed = true;
      this.countFeat('pipes');
      return this.award('pass', this.tuning.pipeScore);
    }
    const hit = [pipe.top, pipe.bottom].find((half) => this.physics.world.intersects(bird, half));
    if (!hit || pipe.harmless) return;
    if (this.shielded) {
      this.shielded = false;
      pipe.harmless = true;
      this.countFeat('bursts');
      return this.cue({ type: 'pop' });
    }
    this.impact = {
      x: clamp(BIRD_X, hit.x, hit.right),
      y: clamp(bird.center.y, hit.y, hit.bottom),
    };
    this.cue({ type: 'crash' });
    this.end({
      outcome: 'loss',
      reason: hit === pipe.top ? 'Hit an upper pipe' : 'Hit a lower pipe',
    });
  }

  private collectPickUp(pickUp: PickUp): void {
    const caught = this.physics.world.intersects(this.bird, pickUp.body);
    if (!caught && pickUp.body.right > -PICK_UP_SIZE) return;
    pickUp.body.destroy();
    this.pickUps.delete(pickUp);
    if (!caught) return;
    if (pickUp.kind === 'bubble') this.shielded = true;
    else this.peakFeat('fish', ++this.fish);
    this.award(pickUp.kind, pickUp.kind === 'fish' ? this.tuning.fishScore : 0);
  }

  private award(type: 'pass' | PickUpKind, points: number): void {
    this.score += points;
    this.cue({ type, points });
    const medals = medalsFor(this.tuning, this.score);
    const medal = medals.at(-1);
    if (!medal || medals.length <= this.medals.length) return;
    this.medals = medals;
    this.peakFeat('medals', medals.length);
    this.cue({ type: 'medal', medal });
  }
}
