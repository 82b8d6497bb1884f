// @vitest-environment node
import { expect, test } from 'vitest';
import { idProblem, titleOf } from '../../scripts/new-game/names';

test.each([
  ['', 'Give the game an id'],
  ['Café Race', 'Try: npm run new-game -- cafe-race'],
  ['my_game', 'Try: npm run new-game -- my-game'],
  ['../src', 'is not an id'],
  ['a--b', 'is not an id'],
  ['🐍', 'is not an id'],
  ['x'.repeat(31), 'at most 30'],
  ['snake', 'scenes/snake already exists'],
  ['kit', 'scenes/kit already exists'],
  ['aux', 'Windows'],
])('the id "%s" is refused', (id, message) => {
  expect(idProblem(id)).toContain(message);
});

test('a free id is accepted, and gives the title', () => {
  expect(idProblem('not-a-game-4')).toBeUndefined();
  expect(titleOf('not-a-game-4')).toBe('Not A Game 4');
});
