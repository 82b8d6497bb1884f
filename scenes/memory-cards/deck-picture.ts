// A deck's cards as still pictures, for a poster or a result.
import { cardPictureId, charactersOf, WIDE, type Pair } from '../kit/levels/deck';
import { sprite, type Sprite, type Sprites } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import type { MemorySprite } from './art';
import { fitText, inkOn, isRightToLeft, LINE_HEIGHT } from './fit-text';
import type { MemoryTuning } from './tuning';

type Art = Sprites<MemorySprite>;

function widthOf(character: string): number {
  if (WIDE.test(character)) return 1.2;
  if (/[mw@%жмфшщыю]/iu.test(character)) return 1;
  if (/[ .,:;'ijlt]/.test(character)) return 0.35;
  return /\p{Lu}/u.test(character) ? 0.78 : 0.62;
}

/** A still picture has nothing to measure with, so this errs on the wide side. */
const estimate = (text: string): number =>
  charactersOf(text).reduce((sum, character) => sum + widthOf(character), 0);

function lettering(text: string, ink: string): string {
  const { lines, size, squeeze } = fitText(text, estimate);
  const rows = lines.map((line, row) => {
    const y = size * (0.35 + (row - (lines.length - 1) / 2) * LINE_HEIGHT);
    // All but letters and digits, since `put` rewrites whatever looks like an id.
    const escaped = line.replace(/[^a-z\d]/giu, (mark) => `&#${mark.codePointAt(0)};`);
    return `<text y="${y.toFixed(1)}">${escaped}</text>`;
  });
  return `<g transform="translate(58 57) scale(${squeeze.toFixed(2)} 1)" direction="${isRightToLeft(text) ? 'rtl' : 'ltr'}" text-anchor="middle" font-family="Arial,sans-serif" font-weight="bold" font-size="${size}" fill="${ink}">${rows.join('')}</g>`;
}

/** One card of a pair, face up. */
export function deckCard(
  art: Art,
  { faceColor }: MemoryTuning,
  pair: Pair,
  side: 0 | 1,
  isWon: boolean,
): Sprite {
  const picture = (art as Partial<Sprites>)[cardPictureId(pair[side], side)];
  const face = picture ? put(picture, 58, 57) : lettering(pair[side], inkOn(faceColor));
  return sprite(116, 118, put(isWon ? art['won-0'] : art.front, 58, 59) + face);
}

/** The first pair, found, among cards of the next two. */
export function deckPoster(pairs: readonly Pair[], art: Art, tuning: MemoryTuning): Sprite {
  const card = (place: number, side: 0 | 1): Sprite => {
    const pair = pairs[place];
    return pair ? deckCard(art, tuning, pair, side, place === 0) : art.back;
  };
  // The top of the table is the clock's, so the poster shows its foot.
  const scale = 640 / art.table.width;
  return thumbnail(
    put(art.table, 320, 400 - (art.table.height * scale) / 2, { scale }),
    put(art.back, 70, 110, { scale: 1.2, angle: -10 }),
    put(card(1, 0), 570, 90, { scale: 1.1, angle: 10 }),
    put(card(2, 1), 72, 312, { scale: 1.1, angle: 8 }),
    put(art.back, 570, 315, { scale: 1.2, angle: -8 }),
    put(art.back, 320, 30, { scale: 1.2, angle: 5 }),
    put(card(0, 0), 226, 222, { scale: 1.7, angle: -7 }),
    put(card(0, 1), 416, 226, { scale: 1.7, angle: 7 }),
  );
}
