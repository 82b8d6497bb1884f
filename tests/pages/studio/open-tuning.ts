import { act, fireEvent, screen, within } from '@testing-library/react';
import { findGame } from '#lib/games.ts';
import { ownTuningFile } from '../../harness/own-values';
import { frames, openGame } from '../play/open-game';

/** Gives a game the tests' own values, or others, as its tuning.json. */
export async function giveValues(id, change = (file) => file) {
  const { default: playable } = await findGame(id).load();
  playable.tuningFile = change(ownTuningFile(id));
  return playable;
}

export async function openTuning(id = 'flappy-bird', query = '?seed=test') {
  await giveValues(id);
  const page = await openGame(`/tune/${id}${query}`);
  const settle = () => act(() => frames.settle());
  return {
    ...page,
    /** The values in force, live changes included. */
    values() {
      const { setup, log } = page.inspect().recording;
      return { ...setup.tuning, ...Object.fromEntries(log.tuning.map((entry) => entry.slice(1))) };
    },
    async slide(name, value) {
      const slider = screen.getByLabelText(name);
      fireEvent.keyDown(slider);
      fireEvent.change(slider, { target: { value } });
      await settle();
    },
    async type(name, text) {
      const field = screen.getByLabelText(`${name}, typed`);
      await page.user.clear(field);
      await page.user.type(field, `${text}{Enter}`);
      await settle();
    },
    /** By label or text: a query by role is slow on a page with this many controls. */
    async press(name) {
      const main = within(document.querySelector('main'));
      await page.user.click(
        main.queryByLabelText(name, { selector: 'button, input' }) ?? main.getByText(name),
      );
      await settle();
    },
  };
}
