import { expect, it } from 'vitest';
import { BARS_IN_LOOP, BEATS_PER_BAR, notesOfBar } from '#app/music/tune.ts';

it('the tune keeps every note in its bar and in range, and goes round', () => {
  const notes = Array.from({ length: BARS_IN_LOOP }, (_, bar) => notesOfBar(bar)).flat();
  const wrong = notes.filter(
    ({ voice, pitch, at, beats }) =>
      beats <= 0 ||
      at + beats > BEATS_PER_BAR ||
      !(voice === 'brush' || (pitch > 35 && pitch < 85)),
  );
  expect(wrong).toEqual([]);
  expect(notes.filter(({ voice }) => voice === 'lead').length).toBeGreaterThan(BARS_IN_LOOP);
  expect(notesOfBar(BARS_IN_LOOP)).toEqual(notesOfBar(0));
});
