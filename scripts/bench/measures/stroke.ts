import type { Page } from '@playwright/test';
import { MAX_LEVELS } from '#kit/levels/spec.ts';
import { FRAME_MS, worstOf, type Measure } from '../report';
import { openGame } from '../rig';

const GAMES = ['brick-breaker', 'pacman', 'snake'];
const STROKES = 15;

/**
 * Paints one cell. The press draws it and the release stores it, each in a frame of its own, so
 * this gives the longer of the two, from the event until React has written the page.
 */
function timeStroke(page: Page, button: number): Promise<number> {
  return page.getByRole('gridcell', { name: 'Row 3, column 3:' }).evaluate(async (cell, held) => {
    const before = cell.ariaLabel;
    const { x, y, width, height } = cell.getBoundingClientRect();
    const point = { clientX: x + width / 2, clientY: y + height / 2 };
    const init = { ...point, bubbles: true, pointerId: 1, pointerType: 'mouse', button: held };
    let longest = 0;
    for (const type of ['pointerdown', 'pointerup']) {
      await probe.wait(10);
      const start = performance.now();
      cell.dispatchEvent(new PointerEvent(type, init));
      await Promise.resolve();
      longest = Math.max(longest, performance.now() - start);
      if (cell.ariaLabel === before) throw new Error('The stroke left no mark.');
    }
    return longest;
  }, button);
}

export const stroke: Measure = async (rig, { games }) => {
  const cases = new Map<string, number[]>();
  for (const id of GAMES.filter((game) => games.includes(game))) {
    await rig.visit({}, async (page) => {
      await openGame(page, `/tune/${id}?mode=deluxe&tab=levels`);
      await page.getByRole('button', { name: 'Start from blank' }).click();
      // A wall needs a brick, and only levels that pass the checks restart the game.
      await page.getByRole('gridcell', { name: 'Row 5, column 5:' }).click();
      const copy = page.getByRole('button', { name: 'Copy level' });
      await copy.evaluate(async (button: HTMLElement, copies) => {
        for (let made = 0; made < copies; made++) {
          button.click();
          await probe.wait(1);
        }
      }, MAX_LEVELS - 1);
      await page.getByRole('button', { name: `${MAX_LEVELS} at most` }).waitFor();
      const times: number[] = [];
      // The right button erases what the main one has painted.
      while (times.length < STROKES) times.push(await timeStroke(page, 2 * (times.length % 2)));
      cases.set(id, times);
    });
  }
  const name = `Stroke among ${MAX_LEVELS} levels`;
  const limit = Math.floor(FRAME_MS);
  return cases.size > 0 ? [{ name, unit: 'ms', limit, ...worstOf(cases) }] : [];
};
