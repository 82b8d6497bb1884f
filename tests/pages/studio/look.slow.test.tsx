import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { designStore } from '#variants/design-store.ts';
import { openTuning } from './open-tuning';

const look = () => designStore.list[0].details.look;
const tab = () => within(screen.getByLabelText('Look', { selector: 'section' }));

async function openShip() {
  const page = await openTuning('space-invaders', '?tab=look');
  await page.user.click(await within(screen.getByLabelText('Cast')).findByText('Ship'));
  return page;
}

test('a drawing is made by keys, and Undo brings it back from another size or kind', async () => {
  const page = await openShip();
  await page.press('Draw');
  await page.press('Red');
  await page.press('Mirror left and right');
  act(() => screen.getByLabelText('Drawing').focus());
  await page.user.keyboard(' {ArrowRight}. ');
  const drawing = look().pictures.ship;
  expect(drawing.rows[0]).toBe('45............54');

  await page.user.click(tab().getByLabelText('8'));
  expect(look().pictures.ship.rows[0]).toBe('4......5');
  await page.press('Emoji');
  await page.user.type(screen.getByLabelText('Type a letter or emoji'), 'a<');
  expect(look().pictures.ship).toEqual({ kind: 'letter', text: '<', color: 6 });

  for (let step = 0; step < 3; step++) await page.press('Undo');
  expect(look().pictures.ship).toEqual(drawing);
  expect(screen.getByLabelText('Row 1, column 2: Orange')).toBeTruthy();
  await page.press('Back to the game’s own');
  expect(look()).toBeUndefined();
});

test('a look follows another tab, outlasts Reset all, and is not taken for saved', async () => {
  const page = await openTuning('space-invaders', '?tab=look');
  await page.user.click(tab().getByText('Ship fires'));
  await page.press('Laser');
  await page.press('New take');
  await page.slide('Pitch', -3);
  const fire = { preset: 'laser', pitch: -3, length: 100, take: 1 };
  expect(look()).toEqual({ sounds: { fire } });
  await page.press('Save');
  expect(await screen.findByText(/^Save writes no pictures or sounds/)).toBeTruthy();

  const [design] = designStore.list;
  const sounds = { fire, kill: 'silent' };
  designStore.edit({ ...design, details: { ...design.details, look: { sounds } } }, design.id);
  await act(() => designStore.save());
  await page.press('Done');
  expect(tab().getByText('Alien hit').textContent).toBe('Alien hit Silent');

  await page.press('Reset all');
  expect(designStore.list.map(({ details }) => details.look)).toEqual([undefined, { sounds }]);
});

test('the colours are the tuning’s', async () => {
  const page = await openTuning('space-invaders', '?tab=look');
  const before = page.values().spaceColor;
  fireEvent.change(tab().getByLabelText('Space'), { target: { value: '#123456' } });
  expect(page.values().spaceColor).toBe('#123456');
  await page.press('Back to the game’s own colours');
  expect(page.values().spaceColor).toBe(before);
});
