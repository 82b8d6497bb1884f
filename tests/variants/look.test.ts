import { readFileSync } from 'node:fs';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readLook } from '#kit/look/read-look.ts';
import { findGame } from '#lib/games.ts';
import { seal } from '#runs/replay/envelope.ts';
import { packSections } from '#runs/replay/sections.ts';
import { completeVariant } from '#variants/fit.ts';
import { makeVariant, readVariant } from '#variants/format.ts';
import { fitLook, refillLook } from '#variants/left-out.ts';
import { LINK_DICTIONARY } from '#variants/link-dictionary.ts';
import { packVariant } from '#variants/link-code.ts';
import { openVariant, readVariantLink, variantPath } from '#variants/link.ts';
import { loadGame } from '../harness/games';
import { noise, photo } from './look-support';

const snake = findGame('snake');
const pictured = (food) => ({ pictures: { food } });
const svg = btoa(
  '<svg xmlns="http://www.w3.org/2000/svg"><image href="https://example.com/"/></svg>',
);

describe('a look from a link or a file', () => {
  test.each([
    [pictured({ kind: 'image', data: svg }), 'a PNG or JPEG file'],
    [pictured({ kind: 'image', data: `${photo(1).data}"/>` }), 'a PNG or JPEG file'],
    [pictured(photo(1, { side: 30_000 })), '30000×30000 pixels'],
    [pictured(noise(1, 33)), '1 to 32 rows'],
    [pictured({ kind: 'drawing', rows: ['00', '0'] }), 'row 2'],
    [pictured({ kind: 'drawing', rows: ['<a'] }), 'row 1'],
    [pictured({ kind: 'letter', text: '\0' }), 'one letter or emoji'],
    [pictured({ kind: 'character', game: '../x', member: 'a' }), 'food.game'],
    [pictured({ kind: 'svg' }), 'food.kind'],
    [JSON.parse('{"pictures":{"__proto__":{}}}'), 'A key of look.pictures'],
    [{ sounds: { eat: { preset: 'boom', length: 1e9 } } }, 'eat.length'],
    [{ sounds: { eat: { preset: 'kaboom' } } }, 'one of blip'],
    [{ picture: {} }, 'no part "picture"'],
  ])('is refused with its cause: case %#', (look, cause) => {
    expect(() => readLook(look)).toThrow(cause);
  });

  test('is refused if a link forges a drawing’s size', () => {
    const look = pictured({ kind: 'drawing', rows: 1e9, columns: 1e9 });
    const sections = [JSON.stringify({ game: 'snake', look }), '0000'].map((text) => strToU8(text));
    const code = seal(packSections(sections, strToU8(LINK_DICTIONARY)), 2);
    expect(() => readVariantLink(snake, code)).toThrow('1 to 32 rows');
  });

  test('comes back whole, and leaves the variant’s identity alone', async () => {
    const { playable } = await loadGame('snake');
    const wide = { kind: 'drawing', rows: ['0.1', 'f.e'] };
    const look = {
      pictures: { head: noise(1), 2: wide, food: photo(1) },
      sounds: { eat: 'silent' },
    };
    const [plain, own] = [{}, { look, author: 'Sam' }].map((parts) =>
      packVariant(makeVariant(snake, 'classic', parts), snake.rulesVersion),
    );
    expect([plain, own].map((code) => code.slice(0, 3))).toEqual(['v1.', 'v2.']);
    const opened = openVariant(snake, playable, own);
    expect(opened.look).toEqual(look);
    expect(opened.info).toMatchObject({
      author: 'Sam',
      id: openVariant(snake, playable, plain).info.id,
    });
  });
});

test('imported pictures that do not fit are left out, and found again by their pixels alone', () => {
  const look = { pictures: { head: noise(1), food: photo(1), wall: photo(2) } };
  expect(fitLook(look, 80_000)).toBe(look);
  const light = readLook(fitLook(look, 79_999));
  expect(light.pictures).toEqual({ head: noise(1) });
  const partly = refillLook(light, [undefined, { pictures: { food: photo(3), other: photo(1) } }]);
  expect(partly.pictures).toEqual({ head: noise(1), food: photo(1) });
  expect(Object.keys(partly.leftOut)).toEqual(['wall']);
  expect(refillLook(light, [look])).toEqual(look);
});

const invaders = findGame('space-invaders');
const fixture = (name) => readFileSync(`tests/fixtures/tune/${name}`, 'utf8');

test('version 2 opens whole, from a file and from a link', async () => {
  const { playable } = await loadGame('space-invaders');
  const file = JSON.parse(fixture('variant-file-v2.json'));
  const code = fixture('variant-v2.txt').trim();
  expect(readVariant(file)).toMatchObject(file);
  expect(readVariantLink(invaders, code)).toMatchObject(file);
  const { look, levels, info } = openVariant(invaders, playable, code);
  expect({ look, levels, author: info.author }).toEqual({
    look: file.look,
    levels: file.levels,
    author: 'Sam',
  });
});

test.each(['classic', 'deluxe'])(
  'six drawings of noise, new sounds and three levels fit a link of 2,000 characters, in %s',
  async (mode) => {
    const { playable } = await loadGame('space-invaders');
    const { levels, look } = JSON.parse(fixture('variant-file-v2.json'));
    const cast = ['ship', 'front-alien', 'middle-alien', 'back-alien', 'shot', 'background'];
    const pictures = Object.fromEntries(cast.map((id) => [id, noise(id)]));
    const parts = { name: 'Garden Guard', author: 'Sam', levels, look: { ...look, pictures } };
    const variant = completeVariant(invaders, playable, makeVariant(invaders, mode, parts));
    const link = `https://example.github.io/gamebar${variantPath(invaders, variant)}`;
    expect(link.length).toBeLessThanOrEqual(2000);
    expect(readVariantLink(invaders, link.split('#variant=')[1]).look.pictures).toEqual(pictures);
  },
);
