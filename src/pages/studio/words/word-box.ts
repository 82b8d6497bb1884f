import { sameLevels } from '#kit/levels/check.ts';
import type { WordList } from '#kit/levels/spec.ts';
import { toWordList, wordCountProblem, wordsOf } from '#kit/levels/words.ts';
import type { WordLayout } from '#variants/word-layout.ts';
import { readList, type Reading } from './read-list';

/** Room for the most words, each with the longest clue. */
export const MAX_TEXT_LENGTH = 400_000;
const TOO_LONG = `The text is over ${MAX_TEXT_LENGTH.toLocaleString('en')} characters long.`;

/** `list` is what the text plays. */
export type WordBox = Reading & Readonly<{ text: string; layout: WordLayout; list: WordList }>;
/** The list that is playing, and the one in the game's file. */
export type Lists = Readonly<{ list: WordList; own: WordList }>;

export function wordText(list: WordList): string {
  const lines = wordsOf(list).map(({ word, clue }) => (clue ? `${word}: ${clue}` : word));
  return lines.join('\n');
}

/** Text past a limit goes on playing `list`, and text with no word the game's `own`. */
export function readBox({ list, own }: Lists, text: string, layout: WordLayout): WordBox {
  const isTooLong = text.length > MAX_TEXT_LENGTH;
  const box = { ...readList(isTooLong ? '' : text, layout), text, layout };
  if (box.words.length === 0 && !isTooLong) return { ...box, list: own };
  const refusal = isTooLong ? TOO_LONG : wordCountProblem(box.words.length);
  if (refusal) return { ...box, list, problems: [`${refusal} The last good list still plays.`] };
  // An edited list is played as it was. A new one is played whole, to its end.
  const old = new Set(wordsOf(list).map(({ word }) => word));
  const isEdit = box.words.filter(({ word }) => old.has(word)).length * 2 >= old.size;
  const rules = isEdit ? list : ({ deal: 'all', afterMiss: 'continue' } as const);
  return { ...box, list: toWordList(box.words, { ...rules, alphabet: box.alphabet }) };
}

/** The typed text, unless the list has changed under it, as when the game's file is edited. */
export function boxFor(lists: Lists, typed?: string, layout?: WordLayout): WordBox {
  const { list, own } = lists;
  const box = typed === undefined ? undefined : readBox(lists, typed, layout ?? {});
  // Text with no layout is from a release that may have read it otherwise, and is kept too.
  if (box && (!layout || sameLevels(box.list, list))) return box;
  // The game's own dictionary would only be in the way of a list to be pasted.
  const text = list.deal === 'sample' && sameLevels(list, own) ? '' : wordText(list);
  return { ...readBox(lists, text, { alphabet: list.alphabet }), list };
}
