import { A_TO_Z, capital, keyFor } from '../kit/levels/alphabet';
import type { WordList } from '../kit/levels/spec';
import { wordsOf } from '../kit/levels/words';

/** Spaces, hyphens and apostrophes are shown from the start. */
const LETTER = /[^ '-]/g;

/** The keys of a list, as capitals. */
export function lettersOf({ alphabet = A_TO_Z }: WordList): string[] {
  return Array.from(alphabet, (letter) => capital(letter, alphabet));
}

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
      const word = written.replace(LETTER, (letter) => keyFor(letter, list.alphabet) ?? letter);
      return { word, written, letterCount: word.match(LETTER)?.length ?? 0, clue };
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
    return this.entry.word.replace(LETTER, (letter) =>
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

  get isOver(): boolean {
    return this.isSolved || this.balloonsLeft === 0;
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
