import type { Puzzle } from './rules';

export function describePattern({ pattern }: Puzzle): string {
  return `${Array.from(pattern, (letter) => (letter === '_' ? 'blank' : letter)).join(', ')}.`;
}

export function describeBalloons({ balloonsLeft }: Puzzle): string {
  return `${balloonsLeft} ${balloonsLeft === 1 ? 'balloon' : 'balloons'} left.`;
}

export function describeKey(puzzle: Puzzle, letter: string): string {
  if (!puzzle.guessed.includes(letter)) return `${letter}, not tried.`;
  return `${letter}, already tried, ${puzzle.countOf(letter) > 0 ? 'in' : 'not in'} the word.`;
}

export function describePuzzle(puzzle: Puzzle): string {
  const { entry, guessed, misses } = puzzle;
  return [
    `${entry.topic}, ${entry.word.length} letters.`,
    ...(guessed.length > misses.length ? [describePattern(puzzle)] : []),
    ...(misses.length > 0 ? [`Not in it: ${misses.join(', ')}.`] : []),
    describeBalloons(puzzle),
  ].join(' ');
}
