import type { Point } from '../kit/run/maths';
import type { Random } from '../kit/run/random';
import { ticksFromMs } from '../kit/run/time';
import { Ghost } from './ghost';
import { tileAt, type Maze } from './maze';
import { chaseTarget, CORNERS, ROLES, wayToward } from './targeting';
import type { PacmanTuning } from './tuning';
import type { Mouse } from './walker';

/** The first scatters last `scatterTime`, and the rest `lateScatterTime`. */
const EARLY_SCATTERS = 2;

/** The ghosts and their clocks, from the start of a life or a level. */
export class Ghosts {
  readonly all: readonly Ghost[];
  /** Even waves scatter and odd waves chase. */
  wave = 0;
  frightTicks = 0;
  /** Ghosts caught since the last lantern. */
  streak = 0;
  private waveTicks = 0;
  private age = 0;

  constructor(ghostCount: number, maze: Maze) {
    this.all = ROLES.slice(0, ghostCount).map((role) => new Ghost(role, maze));
  }

  get isChasing(): boolean {
    return this.wave % 2 === 1;
  }

  frighten(ticks: number): void {
    this.frightTicks = ticks;
    this.streak = 0;
    for (const ghost of this.all) ghost.frightened = ticks > 0 && ghost.state !== 'eaten';
    this.reverseAll();
  }

  targetOf(ghost: Ghost, mouse: Mouse, tuning: PacmanTuning): Point {
    if (!this.isChasing) return CORNERS[ghost.role];
    const chaser = (this.all[0] ?? ghost).cell;
    const input = { self: ghost.cell, mouse: mouse.cell, mouseHeading: mouse.heading, chaser };
    return chaseTarget(ghost.role, input, tuning);
  }

  /** One tick. `speed` is the mouse's, of which each ghost has a share. */
  advance(maze: Maze, mouse: Mouse, speed: number, tuning: PacmanTuning, luck: Random): void {
    this.advanceTimers(tuning);
    for (const [place, ghost] of this.all.entries()) {
      const isDue = this.age > place * ticksFromMs(tuning.releaseGap * 1000);
      if (ghost.state === 'waiting' && isDue) ghost.state = 'leaving';
      ghost.move(maze, Math.ceil((speed * speedPercent(ghost, maze, tuning)) / 100), (ways) => {
        if (ways.length === 1) return ways[0];
        if (ghost.frightened) return luck.pick(ways);
        return wayToward(this.targetOf(ghost, mouse, tuning), ghost.from, ways);
      });
    }
  }

  /** The waves stand still while the ghosts are frightened, and the last chase never ends. */
  private advanceTimers(tuning: PacmanTuning): void {
    this.age++;
    if (this.frightTicks > 0) {
      if (--this.frightTicks === 0) for (const ghost of this.all) ghost.frightened = false;
      return;
    }
    if (this.isChasing && this.wave >= tuning.scatterCount * 2 - 1) return;
    const scatter = this.wave < EARLY_SCATTERS * 2 ? tuning.scatterTime : tuning.lateScatterTime;
    if (++this.waveTicks < ticksFromMs((this.isChasing ? tuning.chaseTime : scatter) * 1000))
      return;
    this.wave++;
    this.waveTicks = 0;
    this.reverseAll();
  }

  private reverseAll(): void {
    for (const ghost of this.all) ghost.mustReverse = ghost.state === 'roaming';
  }
}

export function speedPercent(ghost: Ghost, maze: Maze, tuning: PacmanTuning): number {
  if (ghost.state === 'eaten') return tuning.banishedSpeed;
  const own = ghost.frightened ? tuning.frightSpeed : tuning.ghostSpeed;
  return tileAt(maze.level, ghost.cell) === 't' ? Math.min(own, tuning.tunnelSpeed) : own;
}
