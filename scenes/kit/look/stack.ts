// Joins sprites into one. Imported pixels stay out of the SVG that is painted for the game,
// because Safari may draw an SVG before the images inside it have loaded.
import type { Box } from '../run/maths';
import { hashText } from '../run/random';
import { sprite, type Sprite } from '../stage/art';
import { imageOf, release } from '../stage/paint';

/** A sprite, stretched over a box. */
export interface Part extends Box {
  readonly picture: Sprite;
}

type Size = Pick<Box, 'width' | 'height'>;
type Painter = (pen: CanvasRenderingContext2D, across: number, down: number) => Promise<void>;

const short = (value: number): number => +value.toFixed(3);

/** `paint` is given a pen in pixels, and the pixels in a field unit each way. */
function painted(picture: Sprite, paint: Painter): Sprite {
  return {
    ...picture,
    async pixels(width, height) {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const pen = canvas.getContext('2d');
      if (!pen) return canvas;
      pen.imageSmoothingQuality = 'high';
      await paint(pen, width / picture.width, height / picture.height);
      return canvas;
    },
  };
}

function painterOf(parts: readonly Part[]): Painter {
  return async (pen, across, down) => {
    const images = new Map<Sprite, CanvasImageSource>();
    for (const { picture, x, y, width, height } of parts) {
      const [wide, tall] = [width * across, height * down];
      const image =
        images.get(picture) ?? (await imageOf('look', picture, Math.ceil(wide), Math.ceil(tall)));
      images.set(picture, image);
      pen.drawImage(image, x * across, y * down, wide, tall);
    }
    for (const canvas of images.values())
      if (canvas instanceof HTMLCanvasElement) release({ canvas });
  };
}

export function whole(picture: Sprite): Part {
  return { picture, x: 0, y: 0, width: picture.width, height: picture.height };
}

/** The parts from the back to the front. One that comes several times is written once. */
export function stack({ width, height }: Size, parts: readonly Part[]): Sprite {
  const ids = new Map<Sprite, string>();
  const markup = parts.map(({ picture, ...box }) => {
    const framed = `<svg width="${picture.width}" height="${picture.height}">${picture.svg}</svg>`;
    const scale = `${short(box.width / picture.width)} ${short(box.height / picture.height)}`;
    const transform = `transform="translate(${short(box.x)} ${short(box.y)}) scale(${scale})"`;
    const isRepeated = parts.filter((part) => part.picture === picture).length > 1;
    if (!isRepeated) return `<g ${transform}>${framed}</g>`;
    const known = ids.get(picture);
    const id = known ?? `part${hashText(framed).toString(36)}`;
    ids.set(picture, id);
    const definition = known ? '' : `<defs><g id="${id}">${framed}</g></defs>`;
    return `${definition}<use href="#${id}" ${transform}/>`;
  });
  const joined = sprite(width, height, markup.join(''));
  return parts.some(({ picture }) => picture.pixels) ? painted(joined, painterOf(parts)) : joined;
}

export function rounded(picture: Sprite, radius: number): Sprite {
  const { width, height, svg } = picture;
  const outline = `<rect width="${width}" height="${height}" rx="${radius}"/>`;
  const id = `round${hashText(outline).toString(36)}`;
  const markup = `<clipPath id="${id}">${outline}</clipPath><g clip-path="url(#${id})">${svg}</g>`;
  const cut = sprite(width, height, markup);
  if (!picture.pixels) return cut;
  return painted(cut, (pen, across, down) => {
    pen.roundRect(0, 0, width * across, height * down, radius * across);
    pen.clip();
    return painterOf([whole(picture)])(pen, across, down);
  });
}

export function tinted(picture: Sprite, color: string, share: number): Sprite {
  const { width, height, svg } = picture;
  const id = `tint${color.slice(1)}-${Math.round(share * 100)}`;
  const filter = `<filter id="${id}" color-interpolation-filters="sRGB"><feFlood flood-color="${color}" flood-opacity="${share}"/><feComposite in2="SourceGraphic" operator="atop"/></filter>`;
  const washed = sprite(width, height, `${filter}<g filter="url(#${id})">${svg}</g>`);
  if (!picture.pixels) return washed;
  return painted(washed, async (pen, across, down) => {
    await painterOf([whole(picture)])(pen, across, down);
    pen.globalCompositeOperation = 'source-atop';
    pen.globalAlpha = share;
    pen.fillStyle = color;
    pen.fillRect(0, 0, width * across, height * down);
  });
}
