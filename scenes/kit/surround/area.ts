import type { Box } from '../run/maths';
import type { Area } from './parts';

/** Where the area's edges lie once `field` is fitted into `surface`. Both are boxes on screen. */
export function areaAround(field: Pick<Box, 'width' | 'height'>, surface: Box, area: Box): Area {
  const { width, height } = field;
  const zoom = Math.min(surface.width / width, surface.height / height);
  const left = (area.x - surface.x - surface.width / 2) / zoom + width / 2;
  const top = (area.y - surface.y - surface.height / 2) / zoom + height / 2;
  const [right, bottom] = [left + area.width / zoom, top + area.height / zoom];
  return { width, height, left, top, right, bottom };
}
