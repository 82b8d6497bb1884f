import type { Body } from '../kit/run/bodies';
import type { Box } from '../kit/run/maths';
import type { Random } from '../kit/run/random';
import { ticksFromMs } from '../kit/run/time';
import type { Fleet } from './fleet';
import type { Alien } from './formation';
import { BOMB, SAUCER } from './layout';
import type { InvadersTuning } from './tuning';

export interface Saucer {
  readonly body: Body;
  readonly direction: number;
  /** It pays this many times `saucerScore`. */
  readonly multiplier: number;
}

export interface EnemyFireParts {
  readonly fleet: Fleet;
  readonly course: Random;
  readonly luck: Random;
  readonly addBody: (x: number, y: number, width: number, height: number) => Body;
}

/** How the aliens fight back in Deluxe: bombs from the front rank, and the saucer. */
export class EnemyFire {
  bombs: Body[] = [];
  saucer: Saucer | undefined;
  /** In ticks at the first wave's rate. */
  private sinceBomb = 0;
  /** The share of the average interval that the next bomb waits. */
  private bombWait = 1;
  private sinceSaucer = 0;

  constructor(private readonly parts: EnemyFireParts) {}

  /** Returns the alien that dropped a bomb, if one did. */
  bomb(tuning: InvadersTuning, pace: number, shipX: number): Alien | undefined {
    const { fleet, luck, addBody } = this.parts;
    for (const bomb of this.bombs) bomb.velocity.y = tuning.bombSpeed;
    this.sinceBomb += pace;
    if (this.sinceBomb < this.bombWait * ticksFromMs(tuning.bombInterval)) return undefined;
    this.sinceBomb = 0;
    this.bombWait = luck.between(0.5, 1.5);
    const middle = (alien: Box): number => fleet.body.x + alien.x + alien.width / 2;
    const bomber = luck.chance(tuning.aimedBombs / 100)
      ? fleet.front.reduce((best, alien) =>
          Math.abs(middle(alien) - shipX) < Math.abs(middle(best) - shipX) ? alien : best,
        )
      : luck.pick(fleet.front);
    this.bombs.push(
      addBody(middle(bomber), fleet.body.y + bomber.y + bomber.height, BOMB.width, BOMB.height),
    );
    return bomber;
  }

  /** Returns whether a saucer has just arrived. */
  flySaucer({ fieldWidth, saucerInterval, saucerSpeed }: InvadersTuning): boolean {
    const { course, addBody } = this.parts;
    if (this.saucer) {
      const { body, direction } = this.saucer;
      body.velocity.x = direction * saucerSpeed;
      if (direction > 0 ? body.x > fieldWidth : body.right < 0) this.removeSaucer();
      return false;
    }
    if (++this.sinceSaucer < ticksFromMs(saucerInterval * 1000)) return false;
    const direction = course.pick([-1, 1]);
    const x = fieldWidth / 2 - (direction * (fieldWidth + SAUCER.width)) / 2;
    const body = addBody(x, SAUCER.y, SAUCER.width, SAUCER.height);
    this.saucer = { body, direction, multiplier: course.integer(1, 3) };
    return true;
  }

  removeSaucer(): void {
    this.saucer?.body.destroy();
    this.saucer = undefined;
    this.sinceSaucer = 0;
  }

  /** Clears the sky, and gives the player a full interval before the next bomb. */
  clearBombs(): void {
    for (const bomb of this.bombs.splice(0)) bomb.destroy();
    this.sinceBomb = 0;
    this.bombWait = 1;
  }
}
