import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readLook } from '#kit/look/read-look.ts';
import { findGame } from '#lib/games.ts';
import { seal } from '#runs/replay/envelope.ts';
import { packSections } from '#runs/replay/sections.ts';
import { makeVariant } from '#variants/format.ts';
import { fitLook, refillLook } from '#variants/left-out.ts';
import { LINK_DICTIONARY } from '#variants/link-dictionary.ts';
import { packVariant } from '#variants/link-code.ts';
import { openVariant, readVariantLink } from '#variants/link.ts';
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
