import type { Point } from '../kit/run/maths';
import type { Role } from './targeting';

/** Positions are in cells. */
export type PacmanCue =
  | { readonly type: 'steer' | 'bump' | 'ripe' | 'extraLife' | 'cleared' | 'caught' | 'ready' }
  | {
      readonly type: 'dot' | 'lantern' | 'fruit' | 'eatGhost';
      readonly at: Point;
      readonly points: number;
    };

/** A moment in which nothing moves. */
export interface Freeze {
  readonly kind: 'ready' | 'caught' | 'cleared' | 'eatGhost';
  ticksLeft: number;
  /** The ghost that made the catch. */
  readonly by?: Role;
}
