// Which part of an imported picture is kept.
import { clamp, type Box, type Point } from '#kit/run/maths.ts';

export type Size = Pick<Box, 'width' | 'height'>;

/** Fainter pixels are the dust that an eraser leaves. */
const LEAST_ALPHA = 8;

/** The picture without its transparent margins, or nothing if it is all transparent. */
export function visibleBox({
  data,
  width,
  height,
}: Omit<ImageData, 'colorSpace'>): Box | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if ((data[(y * width + x) * 4 + 3] ?? 0) < LEAST_ALPHA) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (right < 0) return undefined;
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function hasTransparency({ data }: Pick<ImageData, 'data'>): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return true;
  return false;
}

export interface Crop {
  /** The picture's own proportions, or those of its place, or an oval in its place. */
  readonly shape: 'whole' | 'box' | 'round';
  /** A percentage, from 100. */
  readonly zoom: number;
  readonly middle: Point;
}

/** The kept pixels, which never leave the picture. */
export function frameOf({ shape, zoom, middle }: Crop, picture: Size, place: Size): Box {
  const form = shape === 'whole' ? picture : place;
  const scale = (Math.min(picture.width / form.width, picture.height / form.height) * 100) / zoom;
  const width = Math.max(1, Math.round(form.width * scale));
  const height = Math.max(1, Math.round(form.height * scale));
  return {
    x: clamp(Math.round(middle.x - width / 2), 0, picture.width - width),
    y: clamp(Math.round(middle.y - height / 2), 0, picture.height - height),
    width,
    height,
  };
}
