import type { WordList } from '../kit/levels/spec';
import { keyFor, wordsOf } from '../kit/levels/words';

export const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

export interface Entry {
  /** The key that finds each letter, and the spaces, hyphens and apostrophes as they are. */
  readonly word: string;
  /** The same characters with their accents, in lower case. */
  readonly written: string;
  readonly letterCount: number;
  readonly clue: string;
}

/** Bots play hundreds of runs on one list. */
const entryLists = new WeakMap<WordList, readonly Entry[]>();

export function entriesOf(list: WordList): readonly Entry[] {
  const entries =
    entryLists.get(list) ??
    wordsOf(list).map(({ word: written, clue }) => {
      const word = Array.from(written, (character) => keyFor(character) ?? character).join('');
      return { word, written, letterCount: word.replace(/[^A-Z]/g, '').length, clue };
    });
  entryLists.set(list, entries);
  return entries;
}

export type Difficulty = 'easy' | 'medium' | 'hard';

export function difficultyOf({ letterCount }: Entry): Difficulty {
  return letterCount <= 5 ? 'easy' : letterCount <= 7 ? 'medium' : 'hard';
}

/** The words that a run deals from, and how many of them win it. */
export function poolOf(
  list: WordList,
  difficulty: string | undefined,
  sampleSize: number,
): { words: Entry[]; toWin: number } {
  const all = [...entriesOf(list)];
  if (list.deal === 'all' || all.length <= sampleSize) return { words: all, toWin: all.length };
  const ofLength = all.filter((entry) => difficultyOf(entry) === difficulty);
  return { words: ofLength.length < sampleSize ? all : ofLength, toWin: sampleSize };
}

/** One word being guessed. */
export class Puzzle {
  readonly guessed: string[] = [];

  constructor(
    readonly entry: Entry,
    readonly balloons: number,
  ) {}

  /** The word as the player sees it: an underscore for each hidden letter. */
  get pattern(): string {
    return this.entry.word.replace(/[A-Z]/g, (letter) =>
      this.guessed.includes(letter) ? letter : '_',
    );
  }

  get misses(): string[] {
    return this.guessed.filter((letter) => this.countOf(letter) === 0);
  }

  get balloonsLeft(): number {
    return this.balloons - this.misses.length;
  }

  get isSolved(): boolean {
    return !this.pattern.includes('_');
  }

  countOf(letter: string): number {
    return this.entry.word.split(letter).length - 1;
  }

  /** Returns whether the letter is new. One that was tried before costs and earns nothing. */
  guess(letter: string): boolean {
    if (this.guessed.includes(letter)) return false;
    this.guessed.push(letter);
    return true;
  }
}
