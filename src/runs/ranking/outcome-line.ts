import type { Ending, Outcome } from '#kit/contract/run.ts';

const LINES: Readonly<Record<Outcome, string>> = {
  loss: 'Game Over!',
  timeout: "Time's up!",
  win: 'You win!',
  draw: 'Draw',
};

export function outcomeLine({ outcome, headline }: Ending): string {
  return headline ?? LINES[outcome];
}
