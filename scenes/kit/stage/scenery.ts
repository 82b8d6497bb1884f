import { sprite, type Sprite } from './art';
import type { Layer } from './layer';
import type { Stage } from './stage';

/** How solid the rival is drawn. */
export const GHOST_ALPHA = 0.42;

/** Where each copy of an endless strip starts, once it has moved back by `travelled`. */
export function tileStarts(travelled: number, period: number, span: number): number[] {
  const starts = [];
  const first = -(((travelled % period) + period) % period);
  for (let start = first; start < span; start += period) starts.push(start);
  return starts;
}

export function starSprite(outline: string): Sprite {
  const shape = 'M9 1.5l2.2 4.7 5.1.7-3.7 3.5.9 5.1L9 13l-4.5 2.5.9-5.1L1.7 6.9l5.1-.7z';
  return sprite(
    18,
    18,
    `<path d="${shape}" fill="#ffe066" stroke="${outline}" stroke-width="1.3"/>`,
  );
}

/** Three sprites named `star` that circle over the head of whoever crashed. */
export function drawDizzy(
  stage: Pick<Stage, 'time' | 'reducedMotion'>,
  layer: Pick<Layer<'star'>, 'put'>,
  x: number,
  y: number,
): void {
  for (let star = 0; star < 3; star++) {
    const angle = (stage.reducedMotion ? 0.5 : stage.time / 190) + (star * Math.PI * 2) / 3;
    layer.put('star', x + Math.cos(angle) * 17, y + Math.sin(angle) * 6).setScale(0.75);
  }
}
