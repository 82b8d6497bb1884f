// From a file to upright pixels, and from a part of those to a picture. Nothing else of it is kept.
import type { ImportedPicture } from '#kit/look/look.ts';
import type { Box } from '#kit/run/maths.ts';
import { decodeImage, newCanvas, pixelsOf } from './canvas';
import { checkImage, DAMAGED, type CheckedImage } from './check-image';
import { hasTransparency, visibleBox, type Size } from './crop';
import { sizedSvg } from './sized-svg';

/** Enough to zoom in on one face in a group. */
const WORKING_SIDE = 1536;
/** A picture no larger than this is taken for pixel art. */
const PIXEL_ART_SIDE = 64;
const JPEG_QUALITY = 0.82;

export interface OpenedImage {
  /** Upright, and without transparent margins. */
  readonly canvas: HTMLCanvasElement;
  /** It has no transparency and is no pixel art, so it has no outline of its own. */
  readonly isPhoto: boolean;
  readonly isPixelArt: boolean;
}

function fitted(image: CanvasImageSource & Size): CanvasRenderingContext2D {
  const scale = Math.min(1, WORKING_SIDE / Math.max(image.width, image.height));
  const pen = newCanvas(image.width * scale, image.height * scale);
  pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen;
}

async function decode(file: Blob, checked: CheckedImage): Promise<ImageData> {
  if (checked.kind === 'svg') {
    const svg = encodeURIComponent(sizedSvg(checked.text, WORKING_SIDE));
    return pixelsOf(fitted(await decodeImage(`data:image/svg+xml,${svg}`)));
  }
  // The width alone keeps the proportions, whichever way the picture is turned.
  const isLarge = Math.min(checked.width, checked.height) > WORKING_SIDE;
  const smaller = { resizeWidth: WORKING_SIDE, resizeQuality: 'high' } as const;
  const bitmap = await createImageBitmap(file, isLarge ? smaller : {});
  try {
    return pixelsOf(fitted(bitmap));
  } finally {
    bitmap.close();
  }
}

/** Throws a message for whoever chose the file. */
export async function openImage(file: Blob): Promise<OpenedImage> {
  const pixels = await decode(file, await checkImage(file)).catch((cause: unknown) => {
    throw new Error(DAMAGED, { cause });
  });
  const box = visibleBox(pixels);
  if (!box) throw new Error('Nothing shows in this picture: all of it is transparent.');
  const pen = newCanvas(box.width, box.height);
  pen.putImageData(pixels, -box.x, -box.y);
  const isPixelArt = Math.max(box.width, box.height) <= PIXEL_ART_SIDE;
  return { canvas: pen.canvas, isPixelArt, isPhoto: !isPixelArt && !hasTransparency(pixels) };
}

/** The part in `frame`, with at most `side` pixels along its longer side. */
export function cutPicture(
  { canvas, isPixelArt }: OpenedImage,
  frame: Box,
  side: number,
  isRound: boolean,
): ImportedPicture {
  const room = side / Math.max(frame.width, frame.height);
  // Pixel art grows by a whole number, so that its edges stay hard when the game smooths it.
  const scale = isPixelArt && room > 1 ? Math.floor(room) : Math.min(1, room);
  const pen = newCanvas(frame.width * scale, frame.height * scale);
  const { width, height } = pen.canvas;
  pen.imageSmoothingEnabled = scale < 1;
  pen.drawImage(canvas, frame.x, frame.y, frame.width, frame.height, 0, 0, width, height);
  if (isRound) {
    pen.globalCompositeOperation = 'destination-in';
    pen.ellipse(width / 2, height / 2, width / 2, height / 2, 0, 0, 2 * Math.PI);
    pen.fill();
  }
  const type = isPixelArt || hasTransparency(pixelsOf(pen)) ? 'image/png' : 'image/jpeg';
  const url = pen.canvas.toDataURL(type, JPEG_QUALITY);
  return { kind: 'image', data: url.slice(url.indexOf(',') + 1) };
}
