// Firefox has Intl.Segmenter only from 125.
const PART = String.raw`[^\p{C}\p{Z}\p{M}][\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]*`;
const GRAPHEME = new RegExp(String.raw`\p{Regional_Indicator}{2}|${PART}(?:\u200d${PART})*`, 'gu');

/** The last letter or emoji of some typing, whole: with its accents, skin tone or family. */
export function lastLetter(text: string): string | undefined {
  return text.normalize().match(GRAPHEME)?.at(-1);
}
