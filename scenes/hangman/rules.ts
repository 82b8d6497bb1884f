import { WORDS_BY_TOPIC } from './words';

export const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

export interface Entry {
  readonly word: string;
  readonly topic: string;
}

export const ENTRIES: readonly Entry[] = Object.entries(WORDS_BY_TOPIC).flatMap(([topic, words]) =>
  words
    .toUpperCase()
    .split(/\s+/)
    .map((word) => ({ word, topic })),
);

export type Difficulty = 'easy' | 'medium' | 'hard';

export function difficultyOf({ length }: string): Difficulty {
  return length <= 5 ? 'easy' : length <= 7 ? 'medium' : 'hard';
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
    return this.entry.word.replace(/./g, (letter) =>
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
