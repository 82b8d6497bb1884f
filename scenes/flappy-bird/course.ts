import { clamp, lerp, unitVector } from '../kit/run/maths';
import type { Random } from '../kit/run/random';
import { TICKS_PER_SECOND } from '../kit/run/time';
import { reach, tightestGap } from './flight';
import type { FlappyTuning } from './tuning';

export type PickUpKind = 'fish' | 'bubble';

export interface Gap {
  /** How many pipes came before it. */
  readonly index: number;
  readonly restY: number;
  /** The `restY` of the gap before it. */
  readonly from: number;
  /** Which way stairs go on from here. */
  readonly descends: boolean;
  /** How far it moves each way, and where in its cycle, from 0 to 1, it is at tick 0. */
  readonly sway: number;
  readonly phase: number;
  /** What floats half way between the last gap and this one. */
  readonly pickUp?: { readonly kind: PickUpKind; readonly y: number };
}

export function gapHeight({ gap, narrowing, narrowestGap }: FlappyTuning, index: number): number {
  return Math.min(gap, Math.max(narrowestGap, gap - narrowing * index));
}

export function gapCenter(tuning: FlappyTuning, { restY, sway, phase }: Gap, tick: number): number {
  if (sway === 0) return restY;
  const turn = (phase + tick / (tuning.swayPeriod * TICKS_PER_SECOND)) % 1;
  return restY + sway * unitVector(turn * 360 - 180).y;
}

/** The next gap: never further from the last, at the far end of both sways, than the bird can fly. */
export function nextGap(tuning: FlappyTuning, random: Random, last?: Gap): Gap {
  const index = last ? last.index + 1 : 0;
  const height = gapHeight(tuning, index);
  const moves = random.chance(tuning.swayChance) && index >= tuning.stillPipes;
  const spare = height - tightestGap(tuning);
  const sway = moves ? Math.min(tuning.sway, reach(tuning) / 4, spare) : 0;

  const from = last?.restY ?? tuning.fieldHeight / 2;
  const shift = clamp(reach(tuning) - sway - (last?.sway ?? 0), 0, tuning.maxGapShift);
  const edge = tuning.gapMargin + tuning.sway + height / 2;
  const inside = (y: number): number => clamp(y, edge, tuning.fieldHeight - edge);
  const [highest, lowest] = [inside(from - shift), inside(from + shift)];
  const anywhere = random.between(highest, lowest);
  const restY = !tuning.stairs ? anywhere : last?.descends ? lowest : highest;
  const descends = restY <= edge || (restY < tuning.fieldHeight - edge && !!last?.descends);

  const phase = random.next();
  const [bubble, fish] = [random.chance(tuning.bubbleChance), random.chance(tuning.fishChance)];
  const y = inside(lerp(from, restY, 0.5) + random.between(-1, 1) * tuning.pickUpScatter);
  const gap = { index, restY, from, descends, sway, phase };
  if (!last || !(bubble || fish)) return gap;
  return { ...gap, pickUp: { kind: bubble ? 'bubble' : 'fish', y } };
}
