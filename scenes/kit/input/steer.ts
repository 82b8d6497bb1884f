import { clamp } from '../run/maths';
import type { TickInput } from './tick-input';

export interface Steering {
  readonly axis: string;
  /** The actions toward lower and higher coordinates. */
  readonly less: string;
  readonly more: string;
  /** In pixels per tick. */
  readonly keySpeed: number;
  readonly dragSpeed: number;
  /** The range of the centre. */
  readonly min: number;
  readonly max: number;
}

/** This tick's velocity for a paddle or ship at `position` that follows keys or a drag. */
export function steer(input: TickInput, position: number, steering: Steering): number {
  const { axis, less, more, keySpeed, dragSpeed, min, max } = steering;
  const keys = Number(input.held(more)) - Number(input.held(less));
  const target = input.axis(axis);
  const wanted =
    keys === 0 && target !== null
      ? clamp(target - position, -dragSpeed, dragSpeed)
      : keys * keySpeed;
  return clamp(position + wanted, min, max) - position;
}
