import { expect } from '@playwright/test';
import { keysFor } from '../../../scenes/hangman/layout';

const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
const KEYS = keysFor(ALPHABET.length);

async function tapLetter(screen, letter) {
  const { x, y } = KEYS[ALPHABET.indexOf(letter)];
  await screen.tap({ x: x + 35, y: y + 35 });
  await screen.ticks(2);
}

export async function steer(screen) {
  const [letter] = (await screen.inspect()).state.puzzle.entry.word;
  await tapLetter(screen, letter);
  expect((await screen.inspect()).state.puzzle.guessed).toEqual([letter]);
}

export async function finish(screen) {
  const { entry, balloons } = (await screen.inspect()).state.puzzle;
  const wrong = ALPHABET.filter((letter) => !entry.word.includes(letter));
  for (const letter of wrong.slice(0, balloons)) await tapLetter(screen, letter);
}
