import type { Box } from '../kit/run/maths';
import {
  overlap,
  SHIELD_CELL,
  SHIELD_HEIGHT,
  SHIELD_SHAPE,
  SHIELD_WIDTH,
  shieldTop,
} from './layout';
import type { InvadersTuning } from './tuning';

/** The shields, as the small cells that are left of them, from the top row down. */
export class Shields {
  cells: Box[] = [];
  private top = 0;

  build(tuning: InvadersTuning): void {
    const { shields, fieldWidth } = tuning;
    const gap = (fieldWidth - shields * SHIELD_WIDTH) / (shields + 1);
    this.top = shieldTop(tuning);
    this.cells = [];
    SHIELD_SHAPE.forEach((line, row) => {
      for (let shield = 0; shield < shields; shield++) {
        const left = Math.round(gap + shield * (SHIELD_WIDTH + gap));
        for (let column = 0; column < line.length; column++) {
          const [x, y] = [left + column * SHIELD_CELL, this.top + row * SHIELD_CELL];
          if (line[column] === '#')
            this.cells.push({ x, y, width: SHIELD_CELL, height: SHIELD_CELL });
        }
      }
    });
  }

  /** Blasts a crater around the first cell in a shot's path, and returns that cell. */
  absorb(path: Box, way: 'up' | 'down', radius: number): Box | undefined {
    if (!this.isLevelWith(path)) return undefined;
    const inPath = (cell: Box): boolean => overlap(cell, path);
    const hit = way === 'up' ? this.cells.findLast(inPath) : this.cells.find(inPath);
    if (!hit) return undefined;
    this.cells = this.cells.filter(
      ({ x, y }) => (x - hit.x) * (x - hit.x) + (y - hit.y) * (y - hit.y) > radius * radius,
    );
    return hit;
  }

  /** Removes whatever an alien marches through. */
  erase(alien: Box): void {
    if (this.isLevelWith(alien)) this.cells = this.cells.filter((cell) => !overlap(cell, alien));
  }

  private isLevelWith({ y, height }: Box): boolean {
    return y < this.top + SHIELD_HEIGHT && y + height > this.top;
  }
}
