import { charactersOf, WIDE } from '../kit/levels/deck';
import { INK } from './snack-art';

/** The part of a card that its text may cover, in field units. */
export const TEXT_BOX = { width: 94, height: 92 };
/** From one line to the next, in font sizes. */
export const LINE_HEIGHT = 1.15;
const LARGEST = 52;
/** Rather than go below this size, a word is broken. */
const SMALLEST_WHOLE = 18;
/** A word may be drawn this much narrower to stay whole. */
const NARROWEST = 0.72;
/** Above this size, text is made smaller and never narrower. */
const LARGEST_NARROWED = 24;

const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

export const isRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** The colour of text on a card of this colour. */
export function inkOn(color: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    parseInt(color.slice(at, at + 2), 16),
  );
  return 0.3 * red + 0.59 * green + 0.11 * blue > 125 ? INK : '#ffffff';
}

export interface FittedText {
  readonly lines: readonly string[];
  readonly size: number;
  /** The share of its natural width that it is drawn at. */
  readonly squeeze: number;
}

/** The width of a text at a font size of 1. */
type Measure = (text: string) => number;

const CLOSING = /^[\p{P}ー]/u;
/** These are written with a hyphen where a word is broken. After a digit it would be a minus. */
const HYPHENATED = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]\p{M}*$/u;

/** The pieces between which a line may end. Each keeps the space that follows it. */
function wordsOf(text: string): string[] {
  const words = [''];
  for (const character of charactersOf(text)) {
    const word = words.pop() ?? '';
    const isWide = WIDE.test(character) || WIDE.test(charactersOf(word).at(-1) ?? '');
    const mayBreak = word.endsWith(' ') || /\p{L}[-/]$/u.test(word) || (word && isWide);
    const isAttached = character === ' ' || (isWide && CLOSING.test(character));
    words.push(...(mayBreak && !isAttached ? [word, character] : [word + character]));
  }
  return words;
}

/** A word in as few parts of equal length as will each fit. */
function partsOf(word: string, room: number, measure: Measure): string[] {
  const characters = charactersOf(word.trimEnd());
  for (let count = 1; ; count++) {
    const edge = (part: number): number => Math.ceil((part * characters.length) / count);
    const parts = Array.from({ length: count }, (_, part) => {
      const text = characters.slice(edge(part), edge(part + 1)).join('');
      if (part === count - 1) return word.endsWith(' ') ? `${text} ` : text;
      return HYPHENATED.test(text) ? `${text}-\n` : `${text}\n`;
    });
    const fits = parts.every((part) => measure(part.trimEnd()) <= room);
    if (fits || count >= characters.length) return parts;
  }
}

function wrap(words: readonly string[], room: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const line = lines.at(-1);
    const joins = line && !line.endsWith('\n') && measure((line + word).trimEnd()) <= room;
    lines.push(joins ? lines.pop() + word : word);
  }
  return lines.map((line) => line.trimEnd());
}

/** The largest setting of a text that lies within `TEXT_BOX`. */
export function fitText(text: string, measure: Measure): FittedText {
  const words = wordsOf(text);
  const setAt = (size: number, breaksWords: boolean): FittedText | undefined => {
    const width = TEXT_BOX.width / size;
    for (const room of size > LARGEST_NARROWED ? [width] : [width, width / NARROWEST]) {
      const pieces = breaksWords ? words.flatMap((word) => partsOf(word, room, measure)) : words;
      const lines = wrap(pieces, room, measure);
      const widest = Math.max(...lines.map(measure));
      if (widest <= room && lines.length * LINE_HEIGHT * size <= TEXT_BOX.height) {
        return { lines, size, squeeze: Math.min(1, width / widest) };
      }
    }
    return undefined;
  };
  // A short sum is read more easily on one line than in larger figures on two.
  const oneLine = Math.min(LARGEST, Math.floor(TEXT_BOX.width / measure(text)));
  if (oneLine > LARGEST_NARROWED) return { lines: [text], size: oneLine, squeeze: 1 };
  for (let size = LARGEST; size >= SMALLEST_WHOLE; size--) {
    const whole = setAt(size, false);
    if (whole) return whole;
  }
  for (let size = LARGEST_NARROWED; size > 1; size--) {
    const broken = setAt(size, true);
    if (broken) return broken;
  }
  return { lines: [text], size: 1, squeeze: Math.min(1, TEXT_BOX.width / measure(text)) };
}
