import type { BoardCursor } from '../input/board-cursor';
import { lerp, type Point } from '../run/maths';
import { sprite, type Sprite } from './art';
import type { Layer } from './layer';
import type { Stage } from './stage';

const GLIDE_MS = 35;

/** A rounded frame in two tones, so that it shows on any ground. */
export function cursorArt(width: number, height: number, color: string, edge: string): Sprite {
  const frame = `<rect x="5" y="5" width="${width - 10}" height="${height - 10}" rx="17" fill="none"`;
  return sprite(
    width,
    height,
    `${frame} stroke="${edge}" stroke-width="9"/>${frame} stroke="${color}" stroke-width="4.5"/>`,
  );
}

/** Glides a game's sprite `cursor` to the cell that its `BoardCursor` is on. */
export class CursorView {
  private at: Point;

  constructor(
    private readonly cursor: BoardCursor,
    private readonly stage: Pick<Stage, 'reducedMotion'>,
  ) {
    this.at = cursor.centerOf(cursor.cell);
  }

  draw(layer: Pick<Layer<'cursor'>, 'put'>, deltaMs: number): void {
    const { cursor, at } = this;
    const to = cursor.centerOf(cursor.cell);
    const share = this.stage.reducedMotion ? 1 : Math.min(1, deltaMs / GLIDE_MS);
    this.at = { x: lerp(at.x, to.x, share), y: lerp(at.y, to.y, share) };
    if (cursor.shown) layer.put('cursor', this.at.x, this.at.y);
  }
}
