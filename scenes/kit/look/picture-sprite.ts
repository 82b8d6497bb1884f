// A checked Picture as a sprite. Its markup is all written here: none comes from the person.
import { imageDimensionsFromData } from 'image-dimensions';
import { sprite, type Sprite } from '../stage/art';
import { findCharacter, type Character } from './characters';
import {
  CLEAR,
  PALETTE,
  type CharacterPicture,
  type Drawing,
  type ImportedPicture,
  type LetterPicture,
  type Picture,
} from './look';

export interface PictureSprite extends Sprite {
  /** A letter or a creature. Where a surface is to be covered, it is repeated instead of enlarged. */
  readonly isFigure?: boolean;
}

const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;
const FONT = `'Arial Rounded MT Bold',system-ui,Arial,sans-serif`;
/** The places in the palette that need a pale outline. */
const DARK_COLORS = [0, 3, 11];

function drawingSprite({ rows }: Drawing): Sprite {
  const paths = new Map<string, string>();
  rows.forEach((row, y) => {
    for (const { 0: run, 1: mark = CLEAR, index } of row.matchAll(/([\da-f])\1*/g)) {
      paths.set(mark, `${paths.get(mark) ?? ''}M${index} ${y}h${run.length}v1H${index}z`);
    }
  });
  const shapes = Array.from(
    paths,
    ([mark, path]) => `<path d="${path}" fill="${PALETTE[parseInt(mark, 16)]}"/>`,
  );
  const svg = `<g shape-rendering="crispEdges">${shapes.join('')}</g>`;
  return sprite(rows[0]?.length ?? 1, rows.length, svg);
}

function letterSprite({ text, color }: LetterPicture): PictureSprite {
  const escaped = Array.from(text, (letter) => `&#${letter.codePointAt(0)};`).join('');
  const outline = PALETTE[DARK_COLORS.includes(color) ? 1 : 0];
  const hangsLow = /[gjpqyJQ]|[^ -~]/.test(text);
  const style = EMOJI.test(text)
    ? 'y="79" font-size="82"'
    : `y="${hangsLow ? 77 : 84}" font-size="${hangsLow ? 80 : 92}" font-weight="bold" stroke="${outline}" stroke-width="8" paint-order="stroke"`;
  const svg = `<text x="50" ${style} text-anchor="middle" font-family="${FONT}" fill="${PALETTE[color]}">${escaped}</text>`;
  return { ...sprite(100, 100, svg), isFigure: true };
}

function importedSprite({ data }: ImportedPicture): Sprite {
  const header = imageDimensionsFromData(Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)));
  const { width = 1, height = 1, type = 'png' } = header ?? {};
  const address = `data:image/${type};base64,${data}`;
  const svg = `<image width="${width}" height="${height}" preserveAspectRatio="none" href="${address}"/>`;
  let decoded: Promise<HTMLImageElement> | undefined;
  const decode = (): Promise<HTMLImageElement> =>
    new Promise((resolve, reject) => {
      const image = new Image();
      image.onload = () => resolve(image);
      image.onerror = () => reject(new Error('An imported picture is damaged.'));
      image.src = address;
    });
  return { width, height, svg, pixels: () => (decoded ??= decode()) };
}

export function characterSprite({ sprite: picture, role }: Character): PictureSprite {
  return { ...picture, isFigure: role !== 'background' };
}

const imported = new WeakMap<ImportedPicture, Sprite>();

/** Any picture but a character, which has to be fetched: see `loadPictureSprite`. */
export function pictureSprite(picture: Exclude<Picture, CharacterPicture>): PictureSprite {
  if (picture.kind === 'drawing') return drawingSprite(picture);
  if (picture.kind === 'letter') return letterSprite(picture);
  const made = imported.get(picture) ?? importedSprite(picture);
  imported.set(picture, made);
  return made;
}

/** Any picture. It gives nothing for an unknown character, or for pixels that do not decode. */
export async function loadPictureSprite(picture: Picture): Promise<PictureSprite | undefined> {
  if (picture.kind === 'character') {
    const found = await findCharacter(picture);
    return found && characterSprite(found);
  }
  const made = pictureSprite(picture);
  const decoding = made.pixels?.(made.width, made.height) ?? Promise.resolve();
  return decoding.then(
    () => made,
    () => undefined,
  );
}
