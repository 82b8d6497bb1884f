import { expect, test } from 'vitest';
import { linkUnder, unescapeAddress } from '#lib/root-markup.ts';

const CODE = 'v1.AAAAAAAAAAAAAAAAAAAA.0123abcd';

test.each([
  ['/', ''],
  ['', ''],
  ['/?a=1', '?a=1'],
  ['games', 'games/'],
  ['/games/snake/', 'games/snake/'],
  ['/games/snake?seed=a/b#c', 'games/snake/?seed=a/b#c'],
  ['/games/snake/?level=2', 'games/snake/?level=2'],
  [`/replay#${CODE}`, `replay/#${CODE}`],
])('the link to "%s" has one closing slash', (address, link) => {
  expect(linkUnder('https://example.com/a/', address)).toBe(`https://example.com/a/${link}`);
});

test.each([
  `replay#${CODE}`,
  `replay/#${CODE}`,
  `replay/?ref=mail#${CODE}`,
  `games/snake/#race=${CODE}`,
  `games/snake/?mode=deluxe#variant=${CODE}`,
  `games/hangman/?preview=1#variant=${CODE}`,
  `games/tetris?seed=%23one&preview=1#race=${CODE}`,
  'games#remixes',
])('%s comes back however it was escaped', (address) => {
  const hash = address.replace('#', '%23');
  for (const escaped of [
    address,
    hash,
    hash.replace(/(variant|race)=/, '$1%3d'),
    hash.replaceAll('=', '%3D'),
    address.replace('#', '%2523').replaceAll('=', '%253D'),
  ]) {
    expect(unescapeAddress(escaped)).toBe(address);
  }
});

test.each(['games?q=%23race', 'games/snake?seed=%23v1.0', 'games/snake?seed=a%3Db%26c%3Dd'])(
  'typed text in %s is left alone',
  (address) => expect(unescapeAddress(address)).toBe(address),
);
