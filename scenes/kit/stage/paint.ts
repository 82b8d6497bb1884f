import { svgDocument, type Sprite } from './art';

/** The largest texture that every WebGL device takes. */
const MAX_PIXELS = 4096;

/** A sprite as pixels. */
export interface Painting {
  readonly picture: Sprite;
  /** Pixels per field unit. */
  readonly resolution: number;
  readonly canvas: HTMLCanvasElement;
}

export function resolutionFor(picture: Sprite, zoom: number): number {
  return Math.min(zoom, MAX_PIXELS / Math.max(picture.width, picture.height));
}

export function depicts(painting: Painting | undefined, picture: Sprite): painting is Painting {
  const { width, height, svg } = painting?.picture ?? {};
  return width === picture.width && height === picture.height && svg === picture.svg;
}

/** A sprite as something to draw over so many pixels. */
export function imageOf(
  name: string,
  picture: Sprite,
  width: number,
  height: number,
): Promise<CanvasImageSource> {
  return (
    picture.pixels?.(width, height) ??
    new Promise((resolve, reject) => {
      const image = new Image();
      image.onload = () => resolve(image);
      image.onerror = () => reject(new Error(`The picture "${name}" is not valid SVG.`));
      image.src = `data:image/svg+xml,${encodeURIComponent(svgDocument(picture, width, height))}`;
    })
  );
}

export async function paint(name: string, picture: Sprite, zoom: number): Promise<Painting> {
  const resolution = resolutionFor(picture, zoom);
  const pixels = (units: number): number => Math.max(1, Math.ceil(units * resolution - 0.001));
  const [width, height] = [pixels(picture.width), pixels(picture.height)];
  const image = await imageOf(name, picture, width, height);
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  // Safari gives no context once a page's canvases have used up their memory.
  if (!pen) {
    release({ canvas });
    throw new Error('The browser has no memory left for its pictures. Close some tabs.');
  }
  pen.drawImage(image, 0, 0);
  // The browser would otherwise put off the work until the first frame that shows the sprite.
  pen.getImageData(0, 0, 1, 1);
  return { picture, resolution, canvas };
}

/** Frees the pixels now. Safari counts them against its limit until it gets round to collecting them. */
export function release({ canvas }: Pick<Painting, 'canvas'>): void {
  canvas.width = 0;
  canvas.height = 0;
}
