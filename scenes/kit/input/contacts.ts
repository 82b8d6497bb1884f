import type { Box, Point } from '../run/maths';

/** In field units. A resting hand, or a thumb that is held down to fire, drifts less. */
const TAKE_OVER_DISTANCE = 24;

interface Contact extends Point {
  readonly id: number;
  readonly time: number;
  readonly isMouse?: boolean;
}

/** Decides which of the fingers, pens and palms on the screen steers: the one that moves. */
export class Contacts {
  steering: number | undefined;
  private readonly all = new Map<number, { startTime: number; from: Point; at: Point }>();

  constructor(private readonly field: Box) {}

  get count(): number {
    return this.all.size;
  }

  /** Returns whether it steers. One that lands beside the field has to move first. */
  down({ id, x, y, time, isMouse }: Contact): boolean {
    this.all.set(id, { startTime: time, from: { x, y }, at: { x, y } });
    const { x: left, y: top, width, height } = this.field;
    const onField = x >= left && x <= left + width && y >= top && y <= top + height;
    if (isMouse || (onField && this.steering === undefined)) this.steering = id;
    return this.steering === id;
  }

  /** Returns whether it steers. */
  move({ id, x, y }: Contact): boolean {
    const contact = this.all.get(id);
    if (!contact) return false;
    contact.at = { x, y };
    const moved = Math.abs(x - contact.from.x) + Math.abs(y - contact.from.y);
    if (moved >= TAKE_OVER_DISTANCE) {
      this.steering = id;
      // Measuring all afresh keeps a slow drift from adding up.
      for (const each of this.all.values()) each.from = each.at;
    }
    return this.steering === id;
  }

  /** Returns when it went down. */
  up({ id, time }: Contact): number {
    const startTime = this.all.get(id)?.startTime ?? time;
    this.all.delete(id);
    if (this.steering === id) this.steering = undefined;
    return startTime;
  }
}
