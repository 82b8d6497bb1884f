import { showValue } from '../tuning/check';
import { isSection } from '../tuning/file';
import { A_TO_Z, isAlphabet, keyFor, lowerCase, MAX_LETTERS } from './alphabet';
import { plainText } from './plain-text';
import type { LevelProblem, WordList } from './spec';

export const MAX_WORDS = 2000;
export const MAX_WORD_LENGTH = 60;
export const MAX_CLUE_LENGTH = 120;

export interface Word {
  /** In lower case. */
  readonly word: string;
  /** Empty if it has none. */
  readonly clue: string;
}

/** How a list is played, apart from its words. */
export type WordRules = Omit<WordList, 'words'>;

/** How these are spelt in an alphabet that lacks them. */
const DOUBLE: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe' };
const FREE = " -'";

/** A word as it is stored, however it was typed. */
export function tidyWord(typed: string, alphabet = A_TO_Z): string {
  const plain = plainText(typed.replace(/[‘’ʼ`´]/g, "'").replace(/[\u2010-\u2015]/g, '-'));
  return lowerCase(plain.normalize('NFKC'), alphabet).replace(/[ßæœ]/g, (letter) =>
    alphabet.includes(letter) ? letter : (DOUBLE[letter] ?? letter),
  );
}

/** Why a tidy word cannot be played, as a sentence that names it as it was typed. */
export function wordProblem(
  { word, clue }: Word,
  typed: string,
  alphabet = A_TO_Z,
): string | undefined {
  const name = typed.length > MAX_WORD_LENGTH ? `${typed.slice(0, MAX_WORD_LENGTH)}…` : typed;
  const refuse = (why: string): string => `“${name}” cannot be played: ${why}.`;
  if (word.length > MAX_WORD_LENGTH) return refuse(`it is over ${MAX_WORD_LENGTH} characters long`);
  const characters = Array.from(word);
  const letters = characters.filter((character) => !FREE.includes(character));
  const stray = letters.find((letter) => !keyFor(letter, alphabet));
  if (stray && alphabet === A_TO_Z) return refuse(`“${stray}” is not a letter from A to Z`);
  if (stray) return refuse(`“${stray}” is not a letter of the list’s alphabet`);
  if (letters.length === 0) return refuse('it has no letter');
  if (clue.length <= MAX_CLUE_LENGTH) return undefined;
  return refuse(`its clue is over ${MAX_CLUE_LENGTH} characters long`);
}

export function wordsOf({ words }: WordList): Word[] {
  return words.flatMap((entry) =>
    typeof entry === 'string'
      ? [{ word: entry, clue: '' }]
      : entry.words.map((word) => ({ word, clue: entry.clue })),
  );
}

/** Neighbours with one clue become a group, and a repeated word is kept once. */
export function toWordList(
  words: readonly Word[],
  { deal, alphabet, afterMiss }: WordRules,
): WordList {
  const seen = new Set<string>();
  const entries: (string | { clue: string; words: string[] })[] = [];
  for (const { word, clue } of words) {
    if (seen.has(word)) continue;
    seen.add(word);
    const last = entries.at(-1);
    if (typeof last === 'object' && last.clue === clue) last.words.push(word);
    else entries.push(clue ? { clue, words: [word] } : word);
  }
  // A list's identity is a hash of this, so a part at its default is left out.
  return {
    deal,
    ...(alphabet && alphabet !== A_TO_Z && { alphabet }),
    ...(afterMiss === 'continue' && { afterMiss }),
    words: entries,
  };
}

export function wordCountProblem(count: number): string | undefined {
  if (count > 0 && count <= MAX_WORDS) return undefined;
  return `The list has ${count.toLocaleString('en')} words, but it must have from 1 to ${MAX_WORDS.toLocaleString('en')}.`;
}

const isText = (value: unknown): value is string => typeof value === 'string';

function isEntry(entry: unknown): entry is WordList['words'][number] {
  if (!isSection(entry)) return isText(entry);
  return isText(entry.clue) && Array.isArray(entry.words) && entry.words.every(isText);
}

/** Reads a `WordList`, or the words alone. The list counts only if there is no problem. */
export function readWords(json: unknown): { levels: WordList; problems: LevelProblem[] } {
  const {
    deal = 'all',
    alphabet = A_TO_Z,
    afterMiss = 'end',
    words,
  } = isSection(json) ? json : { words: json };
  const refuse = (...messages: string[]): ReturnType<typeof readWords> => ({
    levels: toWordList([], { deal: 'all' }),
    problems: messages.map((message) => ({ message })),
  });
  if (deal !== 'all' && deal !== 'sample') {
    return refuse(`deal is ${showValue(deal)}, but it must be "all" or "sample".`);
  }
  if (afterMiss !== 'end' && afterMiss !== 'continue') {
    return refuse(`afterMiss is ${showValue(afterMiss)}, but it must be "end" or "continue".`);
  }
  if (!isAlphabet(alphabet)) {
    return refuse(
      `alphabet is ${showValue(alphabet)}, but it must be from 2 to ${MAX_LETTERS} different lower-case letters.`,
    );
  }
  if (!Array.isArray(words)) return refuse(`words is ${showValue(words)}, but it must be a list.`);
  if (!words.every(isEntry)) {
    const place = words.findIndex((entry) => !isEntry(entry));
    return refuse(
      `Entry ${place + 1} is ${showValue(words[place])}, but it must be a word, or a "clue" with its "words".`,
    );
  }
  const typed = wordsOf({ deal, words });
  const badCount = wordCountProblem(typed.length);
  if (badCount) return refuse(badCount);
  const tidy = typed.map(({ word, clue }) => ({
    word: tidyWord(word, alphabet),
    clue: plainText(clue),
  }));
  const faults = tidy.flatMap((word, place) => {
    const problem = wordProblem(word, typed[place]?.word ?? '', alphabet);
    return problem ? [`Word ${place + 1}, ${problem}`] : [];
  });
  if (faults.length > 0) return refuse(...faults);
  return { levels: toWordList(tidy, { deal, alphabet, afterMiss }), problems: [] };
}
