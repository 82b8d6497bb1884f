import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { findGame } from '#lib/games.ts';
import { sameDetails } from '#pages/studio/editor/history.ts';
import { changedLook } from '#pages/studio/look/change-look.ts';
import { checkImage } from '#pages/studio/look/check-image.ts';
import { frameOf, visibleBox } from '#pages/studio/look/crop.ts';
import { lastLetter } from '#pages/studio/look/last-letter.ts';
import { blankRows, paintRows, resizeRows, traceRows } from '#pages/studio/look/pixels.ts';
import { sizedSvg } from '#pages/studio/look/sized-svg.ts';
import { soundName } from '#pages/studio/look/sound-names.ts';
import { readImport } from '#pages/studio/share/read-import.ts';
import { NO_DETAILS } from '#variants/design.ts';
import { makeVariant, MAX_VARIANT_BYTES, variantFileText } from '#variants/format.ts';

/** Only the header is real. */
function png(width, height, bytes = 40) {
  const file = Buffer.alloc(bytes);
  file.write('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1');
  file.writeUInt32BE(width, 16);
  file.writeUInt32BE(height, 20);
  return file;
}

describe('drawing', () => {
  const stroke = (tool, ...path) => ({ tool, path: path.map(([x, y]) => ({ x, y })) });

  test('paints, mirrors, fills and erases', () => {
    const line = paintRows(blankRows(4, 2), stroke('line', [0, 0], [0, 1]), 'a', { mirrorX: true });
    expect(line).toEqual(['a..a', 'a..a']);
    const filled = paintRows(line, stroke('fill', [1, 1]), '4', {});
    expect(filled).toEqual(['a44a', 'a44a']);
    const rubbed = paintRows(filled, { ...stroke('brush', [3, 0]), erases: true }, '4', {});
    expect(rubbed).toEqual(['a44.', 'a44a']);
  });

  test('a larger size loses nothing, and a smaller keeps thin lines', () => {
    const rows = ['.1..', '.1.2'];
    expect(resizeRows(rows, 8)[3]).toBe('..11..22');
    expect(resizeRows(resizeRows(rows, 32), 4)).toEqual(rows);
    expect(resizeRows(rows, 2)).toEqual(['12']);
  });

  test('traces pixels in the nearest colours', () => {
    const data = [255, 0, 0, 255, 250, 250, 250, 200, 255, 0, 0, 20];
    expect(traceRows({ data, width: 3, height: 1 })).toEqual(['41.']);
  });
});

test.each([
  ['ab', 'b'],
  ['e\u0301 ', 'é'],
  ['x👩🏽‍🚀', '👩🏽‍🚀'],
  ['🇬🇷🇯🇵', '🇯🇵'],
  ['1️⃣', '1️⃣'],
  ['कि', 'कि'],
  [' \n\ud83d', undefined],
])('the last letter of %j is %j', (typed, letter) => expect(lastLetter(typed)).toBe(letter));

describe('checking a file', () => {
  const check = (contents) => checkImage(new File([contents], 'picture.png'));

  test.each([
    ['', 'This file is empty.'],
    ['Dear diary', 'not a picture'],
    ['<!DOCTYPE html><p><svg></svg>', 'not a picture'],
    ['GIF89a\x01\0\x01\0', 'The GIF format'],
    ['\0\0\0\x18ftypheic\0\0\0\0', 'The HEIC format'],
    [png(8, 8).subarray(0, 14), 'damaged'],
    [png(0, 8), 'damaged'],
    [png(20_000, 20_000), 'is 20000×20000 pixels, but it can have at most 220 megapixels'],
  ])('refusal %#', (contents, message) => expect(check(contents)).rejects.toThrow(message));

  test('refuses a large file unread', async () => {
    const file = { size: 60_000_001, slice: vi.fn() };
    await expect(checkImage(file)).rejects.toThrow(
      'has 60.1 MB, but a picture can have at most 60',
    );
    expect(file.slice).not.toHaveBeenCalled();
  });

  test('takes the largest photograph of a phone', async () => {
    expect((await check(png(16_320, 12_240))).kind).toBe('pixels');
  });

  test.each([
    '\uFEFF\r\n<svg/>',
    '<?xml version="1.0"?>\n<!-- Made by hand -->\n<!DOCTYPE svg [<!ENTITY a "b">]>\n<svg\n>',
    Buffer.from('\uFEFF<svg></svg>', 'utf16le'),
  ])('knows an SVG by its text %#', async (text) => expect((await check(text)).kind).toBe('svg'));
});

test.each([
  ['<svg viewBox="0,0 20,10"/>', '100', '50', '0 0 20 10'],
  ["<svg width='100%' height='100%' viewBox='-1 -1 2 4'/>", '50', '100', '-1 -1 2 4'],
  ['<!-- <svg width="1"> --><svg width="1in" height="48"/>', '100', '50', '0 0 96 48'],
  ['<?xml version="1.0" encoding="UTF-16"?><svg stroke-width="9"/>', '100', '50', '0 0 300 150'],
])('%s gets a size', (text, ...wanted) => {
  const root = new DOMParser().parseFromString(
    sizedSvg(text, 100),
    'image/svg+xml',
  ).documentElement;
  expect(root.namespaceURI).toBe('http://www.w3.org/2000/svg');
  expect(['width', 'height', 'viewBox'].map((name) => root.getAttribute(name))).toEqual(wanted);
});

describe('cropping', () => {
  test('trims transparent margins', () => {
    const pixels = (alphas) => ({ data: alphas.flatMap((a) => [0, 0, 0, a]), width: 3, height: 2 });
    expect(visibleBox(pixels([2, 0, 0, 0, 90, 255]))).toEqual({ x: 1, y: 1, width: 2, height: 1 });
    expect(visibleBox(pixels([0, 0, 0, 0, 0, 0]))).toBeUndefined();
  });

  test('the frame has the shape of its place, and stays on the picture', () => {
    const frame = (crop) => frameOf(crop, { width: 400, height: 200 }, { width: 1, height: 1 });
    const middle = { x: 999, y: 0 };
    expect(frame({ shape: 'box', zoom: 200, middle })).toEqual({
      x: 300,
      y: 0,
      width: 100,
      height: 100,
    });
    expect(frame({ shape: 'whole', zoom: 100, middle })).toEqual({
      x: 0,
      y: 0,
      width: 400,
      height: 200,
    });
  });
});

describe('changing a look', () => {
  const image = (bytes) => ({ kind: 'image', data: png(9, 9, bytes).toString('base64') });
  const variantWith = (look) => makeVariant(findGame('snake'), 'classic', { look });

  test('the last entry to go leaves no look', () => {
    const variant = variantWith({ sounds: { eat: 'silent' } });
    expect(changedLook(variant, { sounds: { eat: undefined } })).toBeUndefined();
  });

  test('a picture is refused once the variant could no longer be a file', () => {
    const full = variantWith({ pictures: { one: image(600_000) } });
    expect(() => changedLook(full, { pictures: { two: image(150_000) } })).toThrow('no room');
    const look = changedLook(full, { pictures: { two: image(60_000) } });
    expect(variantFileText({ ...full, look }).length).toBeLessThan(MAX_VARIANT_BYTES);
  });

  test('a change neither checks nor compares the other pictures again', () => {
    const variant = variantWith({ pictures: { one: image(99) } });
    const look = changedLook(variant, { sounds: { eat: 'silent' } });
    const read = vi.fn();
    Object.defineProperty(variant.look.pictures.one, 'data', { get: read, enumerable: true });
    expect(look.pictures.one).toBe(variant.look.pictures.one);
    expect(sameDetails({ ...NO_DETAILS, look }, { ...NO_DETAILS, look: variant.look })).toBe(false);
    expect(read).not.toHaveBeenCalled();
  });
});

describe('names', () => {
  const namedFiles = Object.keys(import.meta.glob('../../../scenes/*/sound-names.json'));

  test.each(namedFiles.map((file) => file.split('/').at(-2)))('%s names its sounds', async (id) => {
    const names = JSON.parse(readFileSync(`scenes/${id}/sound-names.json`, 'utf8'));
    const { sounds } = await import(`../../../scenes/${id}/sounds.ts`);
    expect(Object.keys(names).sort()).toEqual(Object.keys(sounds).sort());
  });

  test('a sound without a name goes by its id', () => {
    expect([soundName('space-invaders', 'fire'), soundName('mine', 'nearMiss')]).toEqual([
      'Ship fires',
      'Near miss',
    ]);
  });

  async function importLook(look) {
    const game = findGame('space-invaders');
    const file = new File([JSON.stringify({ game: game.id, look })], 'mine.json');
    return readImport(game, (await game.load()).default, 'classic', file);
  }
  const letter = { kind: 'letter', text: 'A', color: 1 };

  test.each([
    [
      { pictures: { wizard: letter } },
      /^mine.json: the cast of Space Invaders has no "wizard". It has: .*ship/,
    ],
    [{ pictures: { Ship: letter } }, 'Did you mean ship?'],
    [{ sounds: { fyre: 'silent' } }, 'Space Invaders has no sound "fyre". Did you mean fire?'],
    [
      { pictures: { ship: { kind: 'character', game: 'snaek', member: 'head' } } },
      'Did you mean snake?',
    ],
    [
      { pictures: { ship: { kind: 'character', game: 'space-invaders', member: 'shipp' } } },
      'Did you mean ship?',
    ],
  ])('an import names what the game lacks %#', (look, message) =>
    expect(importLook(look)).rejects.toThrow(message),
  );

  test('an import keeps cards, and what only the other mode uses', async () => {
    const look = { pictures: { 'card-1': letter, saucer: letter }, sounds: { bomb: 'silent' } };
    expect((await importLook(look)).variant.look).toEqual(look);
  });
});
