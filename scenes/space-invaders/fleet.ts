import { place, teleport, type Body } from '../kit/run/bodies';
import { lerp, type Box } from '../kit/run/maths';
import { fleetSpan, MARGIN, overlap } from './layout';
import type { InvadersTuning } from './tuning';

/** 0 is a toad, in front; 1 a moth; 2 a jelly, at the back. */
export type Rank = 0 | 1 | 2;

/** Its box is measured from the fleet's corner. */
export interface Alien extends Box {
  readonly row: number;
  readonly column: number;
  readonly rank: Rank;
}

/** The formation, which moves as one body. */
export class Fleet {
  /** From the back rank to the front. */
  aliens: Alien[] = [];
  /** The lowest alien of each column. */
  front: Alien[] = [];
  direction = 1;
  drops = 0;
  private extent = { left: 0, right: 0, bottom: 0 };

  constructor(readonly body: Body) {}

  /** The lower edge of the lowest alien. */
  get bottom(): number {
    return this.body.y + this.extent.bottom;
  }

  /** How far it can march before it drops. */
  room(fieldWidth: number): number {
    const { left, right } = this.extent;
    return this.direction > 0
      ? fieldWidth - MARGIN - this.body.x - right
      : this.body.x + left - MARGIN;
  }

  reset(tuning: InvadersTuning): void {
    const { rows, columns, alienSize: size, alienGap, fieldWidth, fleetTop } = tuning;
    this.aliens = Array.from({ length: rows * columns }, (_, index) => {
      const [row, column] = [Math.floor(index / columns), index % columns];
      const rank = row === 0 ? 2 : row < rows / 2 ? 1 : 0;
      const [x, y] = [column * (size + alienGap), row * (size + alienGap)];
      return { x, y, width: size, height: size, row, column, rank };
    });
    this.direction = 1;
    teleport(this.body, fieldWidth / 2, fleetTop + fleetSpan(rows, tuning) / 2);
    this.measure();
  }

  /** Most of the speed-up comes with the last few aliens. */
  speed({ rows, columns, marchSpeed, lastAlienPace }: InvadersTuning): number {
    const total = rows * columns;
    const fallen = (total - this.aliens.length) / Math.max(1, total - 1);
    return marchSpeed * lerp(1, lastAlienPace, fallen * fallen * fallen);
  }

  /** Only the edge ahead counts, so a fleet that has just turned cannot drop there again. */
  turnAtEdge({ fieldWidth, drop }: InvadersTuning): boolean {
    const room = this.room(fieldWidth);
    if (room > 0) return false;
    const { x, y, width, height } = this.body;
    place(this.body, x + width / 2 + room * this.direction, y + height / 2 + drop);
    this.direction *= -1;
    this.drops++;
    return true;
  }

  boxOf({ x, y, width, height }: Alien): Box {
    return { x: x + this.body.x, y: y + this.body.y, width, height };
  }

  /** The lowest alien in a bullet's path. */
  hitBy({ x, y, width, height }: Box): Alien | undefined {
    if (y >= this.bottom) return undefined;
    const path = { x: x - this.body.x, y: y - this.body.y, width, height };
    return this.aliens.findLast((alien) => overlap(alien, path));
  }

  remove(alien: Alien): void {
    this.aliens.splice(this.aliens.indexOf(alien), 1);
    this.measure();
  }

  private measure(): void {
    this.front = [...new Map(this.aliens.map((alien) => [alien.column, alien])).values()];
    if (this.front.length === 0) return;
    this.extent = {
      left: Math.min(...this.front.map(({ x }) => x)),
      right: Math.max(...this.front.map(({ x, width }) => x + width)),
      bottom: Math.max(...this.front.map(({ y, height }) => y + height)),
    };
  }
}
