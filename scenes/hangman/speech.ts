import type { Entry, Puzzle } from './rules';

const SPOKEN: Readonly<Record<string, string>> = {
  _: 'blank',
  ' ': 'space',
  '-': 'hyphen',
  "'": 'apostrophe',
};

export function describePattern({ pattern }: Puzzle): string {
  return `${Array.from(pattern, (letter) => SPOKEN[letter] ?? letter).join(', ')}.`;
}

export function describeLength({ letterCount }: Entry): string {
  return `${letterCount} ${letterCount === 1 ? 'letter' : 'letters'}`;
}

export function describeBalloons({ balloonsLeft }: Puzzle): string {
  return `${balloonsLeft} ${balloonsLeft === 1 ? 'balloon' : 'balloons'} left.`;
}

export function describeKey(puzzle: Puzzle, letter: string): string {
  if (!puzzle.guessed.includes(letter)) return `${letter}, not tried.`;
  return `${letter}, already tried, ${puzzle.countOf(letter) > 0 ? 'in' : 'not in'} the word.`;
}

/** The result has room for about this many words. */
const MOST_NAMED = 30;

export function describeMissed(missed: readonly string[]): string {
  const named = missed.slice(0, MOST_NAMED).join(', ');
  const more = missed.length - MOST_NAMED;
  return more > 0 ? `Missed: ${named}, and ${more} more.` : `Missed: ${named}.`;
}

export function describePuzzle(puzzle: Puzzle): string {
  const { entry, pattern, misses } = puzzle;
  return [
    `${entry.clue && `${entry.clue}, `}${describeLength(entry)}.`,
    ...(/[^_]/.test(pattern) ? [describePattern(puzzle)] : []),
    ...(misses.length > 0 ? [`Not in it: ${misses.join(', ')}.`] : []),
    describeBalloons(puzzle),
  ].join(' ');
}
