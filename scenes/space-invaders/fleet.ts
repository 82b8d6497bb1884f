import { place, resize, teleport, type Body } from '../kit/run/bodies';
import { lerp, type Box } from '../kit/run/maths';
import type { Alien, Formation } from './formation';
import { MARGIN, overlap } from './layout';
import type { InvadersTuning } from './tuning';

/** The formation, which moves as one body. */
export class Fleet {
  /** From the back rank to the front. */
  aliens: Alien[] = [];
  /** The lowest alien of each column. */
  front: Alien[] = [];
  direction = 1;
  drops = 0;
  private total = 0;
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

  reset({ x, y, width, height, aliens }: Formation): void {
    this.aliens = aliens;
    this.total = aliens.length;
    this.direction = 1;
    resize(this.body, width, height);
    teleport(this.body, x + width / 2, y + height / 2);
    this.measure();
  }

  /** Most of the speed-up comes with the last few aliens. */
  speed({ marchSpeed, lastAlienPace }: InvadersTuning): number {
    const { total } = this;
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
