import { expect, test } from 'vitest';
import { modeOf, modesOf } from '#kit/contract/modes.ts';
import { findGame, GAMES } from '#lib/games.ts';

const SPECIFIED = [
  ['tic-tac-toe', 'Tic Tac Toe', 'Board & Puzzle', 'Easy', true, 'released'],
  ['snake', 'Snake', 'Arcade & Action', 'Medium', true, 'released'],
  ['memory-cards', 'Memory Cards', 'Brain & Memory', 'Easy', false, 'released'],
  ['flappy-bird', 'Flappy Bird', 'Arcade & Action', 'Hard', true, 'released'],
  ['dino-runner', 'Dino Runner', 'Arcade & Action', 'Easy', false, 'released'],
  ['brick-breaker', 'Brick Breaker', 'Arcade & Action', 'Medium', false, 'released'],
  ['space-invaders', 'Space Invaders', 'Arcade & Action', 'Medium', true, 'released'],
  ['pong', 'Pong', 'Arcade & Action', 'Easy', false, 'released'],
  ['pacman', 'Pacman', 'Arcade & Action', 'Hard', true, 'released'],
  ['car-racing', 'Car Racing', 'Arcade & Action', 'Medium', false, 'released'],
  ['2048', '2048', 'Brain & Memory', 'Medium', true, 'coming-soon'],
  ['tetris', 'Tetris', 'Arcade & Action', 'Hard', true, 'coming-soon'],
  ['hangman', 'Hangman', 'Brain & Memory', 'Easy', false, 'coming-soon'],
];

test.each(SPECIFIED)(
  '%s is listed as specified',
  (id, title, category, difficulty, featured, status) => {
    expect(findGame(id)).toMatchObject({
      title,
      category,
      difficulty,
      featured,
      status,
      engine: 'React',
    });
  },
);

test('ratings run from 3.9 to 4.8', () => {
  const ratings = SPECIFIED.map(([id]) => findGame(id).rating);
  expect([Math.min(...ratings), Math.max(...ratings)]).toEqual([3.9, 4.8]);
});

test.each(GAMES.map((game) => [game.id, game]))(
  '%s is for Both only if two can play it',
  (_id, game) => {
    const choices = modesOf(game).flatMap((mode) =>
      (modeOf(game, mode).options ?? []).flatMap((option) => option.choices),
    );
    expect(game.players).toBe(choices.some(({ twoPlayer }) => twoPlayer) ? 'Both' : 'Single');
  },
);
