import type { Point } from '../kit/run/maths';
import { FIELD, WORD_Y } from './layout';

/** The room that one character takes at full size, and the height that all the lines may take. */
const SLOT = { width: 58, height: 62 };
const HEIGHT = 76;
/** The most characters on a line. Only a longer word is broken in the middle. */
const WIDEST = 22;

/** Lines of at most `width` characters and a space, broken after a space or a hyphen if possible. */
export function wrap(text: string, width: number): string[] {
  const line = `.{1,${width}}$|.{1,${width}} |.{1,${width - 1}}-|.{1,${width}}`;
  return text.match(new RegExp(line, 'gu')) ?? [];
}

/** Where each character of a word or a phrase goes, on the lines that let it be largest. */
export function layOutWord(word: string): { scale: number; places: Point[] } {
  const longestPart = Math.max(...word.split(' ').map(({ length }) => length));
  let best = { scale: 0, lines: [word] };
  for (let width = WIDEST; width >= Math.max(2, Math.min(longestPart, WIDEST - 8)); width--) {
    if (width < longestPart && longestPart <= WIDEST) break;
    const lines = wrap(word, width);
    const longest = Math.max(...lines.map((line) => line.trimEnd().length));
    const across = (FIELD.width - 20) / (longest * SLOT.width);
    const scale = Math.min(1, across, HEIGHT / (lines.length * SLOT.height));
    if (scale > best.scale) best = { scale, lines };
  }
  const { scale, lines } = best;
  const places = lines.flatMap((line, row) =>
    Array.from(line, (_, column) => ({
      x: FIELD.width / 2 + (column - (line.trimEnd().length - 1) / 2) * SLOT.width * scale,
      y: WORD_Y + (row - (lines.length - 1) / 2) * SLOT.height * scale - (lines.length > 1 ? 2 : 0),
    })),
  );
  return { scale, places };
}
