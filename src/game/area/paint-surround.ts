import type { DrawnField } from '#kit/host/bus.ts';
import type { Box } from '#kit/run/maths.ts';
import { areaAround } from '#kit/surround/area.ts';
import type { Surround } from '#kit/surround/parts.ts';
import { plainSurround, surroundDocument } from '#kit/surround/picture.ts';
import type { GameScene } from '#kit/run/game-scene.ts';

/** Round a field of fewer pixels than this, there would be thousands of things to draw. */
const SMALLEST_SURFACE = 60;

/** Returns a picture's address, given where the surface and the area are on screen. */
export type Painter = (drawn: DrawnField, surface: Box, area: Box) => string | undefined;

export function painterOf(own: Surround<GameScene['tuning']> | undefined): Painter {
  return ({ tuning, field, color, skin }, surface, area) => {
    if (Math.min(surface.width, surface.height) < SMALLEST_SURFACE) return undefined;
    const around = areaAround(field, surface, area);
    const scenery = skin?.surround(tuning, around) ?? own?.(tuning, around);
    const svg = surroundDocument(() => scenery ?? plainSurround(color, around), tuning, around);
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  };
}
