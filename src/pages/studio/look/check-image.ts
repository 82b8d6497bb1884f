// What a file is, from its size and its first bytes. Nothing here decodes a picture.
import { imageDimensionsFromData } from 'image-dimensions';
import { readText } from '#lib/read-text.ts';

/** A phone's largest photographs have 200 megapixels. */
export const IMAGE_LIMITS = { megabytes: 60, megapixels: 220, svgMegabytes: 5 } as const;
export const IMAGE_TYPES = 'image/png,image/jpeg,image/webp,image/svg+xml';

export const DAMAGED = 'This picture is damaged or was cut short. Save it again, or pick another.';
const NO_PICTURE = 'This file is not a picture. Pick a PNG, JPEG, WebP or SVG.';
/** A camera's own data comes before the size. */
const HEADER_BYTES = 4_000_000;
const SVG_TAG = /^\s*(?:<(?!!doctype html)[?!][^]*?)?<svg[\s/>]/i;

export type CheckedImage =
  | { readonly kind: 'pixels'; readonly width: number; readonly height: number }
  | { readonly kind: 'svg'; readonly text: string };

/** Formats that cannot be used, and the start of those that can. */
const OTHER_FORMATS = [
  ['HEIC', /^.{4}ftyp(hei|hev|m[is]f1)/s],
  ['AVIF', /^.{4}ftypavi/s],
  ['GIF', /^GIF8[79]a/],
  ['BMP', /^BM.{4}\0{4}/s],
  ['TIFF', /^(II\*\0|MM\0\*)/],
  ['PDF', /^%PDF-/],
] as const;
const KNOWN_START = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP)/s;

function tooLarge({ size }: Blob, most: number, isSvg = false): Error {
  const megabytes = Math.ceil(size / 1e5) / 10;
  return new Error(
    isSvg
      ? `This SVG has ${megabytes} MB, but an SVG can have at most ${most} MB. Save it as a PNG.`
      : `This file has ${megabytes} MB, but a picture can have at most ${most} MB.`,
  );
}

/** Throws a message for whoever chose the file. Its name and its stated type count for nothing. */
export async function checkImage(file: Blob): Promise<CheckedImage> {
  const { megabytes, megapixels, svgMegabytes } = IMAGE_LIMITS;
  if (file.size === 0) throw new Error('This file is empty.');
  if (file.size > megabytes * 1e6) throw tooLarge(file, megabytes);

  const bytes = new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer());
  const start = String.fromCharCode(...bytes.slice(0, 12));
  const [format] = OTHER_FORMATS.find(([, signature]) => signature.test(start)) ?? [];
  if (format) {
    throw new Error(
      `The ${format} format cannot be used. Save the picture as a JPEG or PNG, or take a screenshot of it.`,
    );
  }
  if (KNOWN_START.test(start)) {
    const { width = 0, height = 0 } = imageDimensionsFromData(bytes) ?? {};
    if (width * height === 0) throw new Error(DAMAGED);
    if (width * height <= megapixels * 1e6) return { kind: 'pixels', width, height };
    throw new Error(
      `This picture is ${width}×${height} pixels, but it can have at most ${megapixels} megapixels.`,
    );
  }

  const text = await readText(file.slice(0, svgMegabytes * 1e6));
  if (!SVG_TAG.test(text.slice(0, 100_000))) throw new Error(NO_PICTURE);
  if (file.size > svgMegabytes * 1e6) throw tooLarge(file, svgMegabytes, true);
  return { kind: 'svg', text };
}
