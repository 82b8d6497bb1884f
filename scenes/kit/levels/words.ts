import { showValue } from '../tuning/check';
import { isSection } from '../tuning/file';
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

/** Letters whose stroke Unicode does not treat as an accent. */
const STROKED: Readonly<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i' };
const DOUBLE: Readonly<Record<string, string>> = { ß: 'ss', æ: 'ae', œ: 'oe' };
const FREE = " -'";

/** The key, from A to Z, that finds a character of a word, if any does. */
export function keyFor(character: string): string | undefined {
  const plain = STROKED[character] ?? character.normalize('NFD').charAt(0);
  return plain >= 'a' && plain <= 'z' ? plain.toUpperCase() : undefined;
}

/** A word as it is stored, however it was typed. */
export function tidyWord(typed: string): string {
  return plainText(typed.replace(/[‘’ʼ`´]/g, "'").replace(/[\u2010-\u2015]/g, '-'))
    .normalize('NFKC')
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replace(/[ßæœ]/g, (letter) => DOUBLE[letter] ?? letter);
}

/** Why a tidy word cannot be played, as a sentence that names it as it was typed. */
export function wordProblem({ word, clue }: Word, typed = word): string | undefined {
  const name = typed.length > MAX_WORD_LENGTH ? `${typed.slice(0, MAX_WORD_LENGTH)}…` : typed;
  const refuse = (why: string): string => `“${name}” cannot be played: ${why}.`;
  if (word.length > MAX_WORD_LENGTH) return refuse(`it is over ${MAX_WORD_LENGTH} characters long`);
  const characters = Array.from(word);
  const stray = characters.find((character) => !keyFor(character) && !FREE.includes(character));
  if (stray) return refuse(`“${stray}” is not a letter from A to Z`);
  if (!characters.some(keyFor)) return refuse('it has no letter');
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
export function toWordList(words: readonly Word[], deal: WordList['deal']): WordList {
  const seen = new Set<string>();
  const entries: (string | { clue: string; words: string[] })[] = [];
  for (const { word, clue } of words) {
    if (seen.has(word)) continue;
    seen.add(word);
    const last = entries.at(-1);
    if (typeof last === 'object' && last.clue === clue) last.words.push(word);
    else entries.push(clue ? { clue, words: [word] } : word);
  }
  return { deal, words: entries };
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

/** Reads `{ deal, words }`, or the words alone. The list counts only if there is no problem. */
export function readWords(json: unknown): { levels: WordList; problems: LevelProblem[] } {
  const { deal = 'all', words } = isSection(json) ? json : { words: json };
  const refuse = (...messages: string[]): ReturnType<typeof readWords> => ({
    levels: toWordList([], 'all'),
    problems: messages.map((message) => ({ message })),
  });
  if (deal !== 'all' && deal !== 'sample') {
    return refuse(`deal is ${showValue(deal)}, but it must be "all" or "sample".`);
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
  const tidy = typed.map(({ word, clue }) => ({ word: tidyWord(word), clue: plainText(clue) }));
  const faults = tidy.flatMap((word, place) => {
    const problem = wordProblem(word, typed[place]?.word);
    return problem ? [`Word ${place + 1}, ${problem}`] : [];
  });
  return faults.length > 0 ? refuse(...faults) : { levels: toWordList(tidy, deal), problems: [] };
}
