import { sameLevels } from '#kit/levels/check.ts';
import type { WordList } from '#kit/levels/spec.ts';
import { toWordList, wordCountProblem, wordsOf, type Word } from '#kit/levels/words.ts';
import { readWordText, wordText } from './word-text';

/** Room for the most words, each with the longest clue. */
export const MAX_TEXT_LENGTH = 400_000;

/** What the Words box shows. */
interface WordBox {
  readonly text: string;
  /** The list that this text plays. */
  readonly list: WordList;
  readonly repeats: number;
  readonly problems: readonly string[];
}

/** An edit to a long list goes on dealing samples of it. A new list is played whole. */
function dealFor(words: readonly Word[], before: WordList): WordList['deal'] {
  const old = new Set(wordsOf(before).map(({ word }) => word));
  return words.filter(({ word }) => old.has(word)).length * 2 > old.size ? before.deal : 'all';
}

/** Text past a limit goes on playing the list from `before`, and text with no word the game's `own`. */
export function readBox(text: string, before: WordList, own: WordList): WordBox {
  const refuse = (problem: string): WordBox => ({
    text,
    list: before,
    repeats: 0,
    problems: [`${problem} The last good list still plays.`],
  });
  if (text.length > MAX_TEXT_LENGTH) {
    return refuse(`The text is over ${MAX_TEXT_LENGTH.toLocaleString('en')} characters long.`);
  }
  const { words, repeats, problems } = readWordText(text);
  if (words.length === 0) return { text, list: own, repeats, problems };
  const tooMany = wordCountProblem(words.length);
  if (tooMany) return refuse(tooMany);
  return { text, list: toWordList(words, dealFor(words, before)), repeats, problems };
}

/** The typed text, unless the list has changed under it, as when the game's file is edited. */
export function boxFor(list: WordList, own: WordList, typed: string | undefined): WordBox {
  const box = typed === undefined ? undefined : readBox(typed, list, own);
  if (box && sameLevels(box.list, list)) return box;
  // The game's own dictionary would only be in the way of a list to be pasted.
  const isDictionary = list.deal === 'sample' && sameLevels(list, own);
  return { text: isDictionary ? '' : wordText(list), list, repeats: 0, problems: [] };
}
