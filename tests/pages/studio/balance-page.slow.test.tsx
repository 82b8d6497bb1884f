import { screen, waitFor, within } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { openTuning } from './open-tuning';

// The bots' effort is counted in ticks, so their work ends on any machine, and needs no time limit.
vi.setConfig({ testTimeout: 0 });
const A_DAY = 86_400_000;

/** A `findBy` would search the whole page every 50 ms, and so starve the bots on a slow machine. */
const botsFinish = () =>
  waitFor(() => expect(document.querySelector('progress')).toBeNull(), { timeout: A_DAY });

/** Tic Tac Toe's runs are the cheapest, and their length follows the computer's delay. */
async function openBalance() {
  const page = await openTuning('tic-tac-toe', '?seed=test&tab=balance');
  await screen.findByText('Values that may move');
  await botsFinish();
  const ask = async (goal) => {
    await page.user.clear(screen.getByLabelText('Goal'));
    await page.user.type(screen.getByLabelText('Goal'), goal);
    await page.press('Find Values');
    await botsFinish();
  };
  return { ...page, ask };
}

test('Balance suggests a value, meets a goal with it in one undoable step, and owns up to a miss', async () => {
  const page = await openBalance();
  const ticked = [...document.querySelectorAll('[type=checkbox]:checked')];
  expect(ticked).toHaveLength(1);
  expect(ticked[0]).toHaveAccessibleName(/^Computer/);

  await page.ask('soon');
  expect(screen.getByText(/^The goal must be a number/)).toBeVisible();

  await page.ask('11');
  expect(screen.getByText('Goal met: 11 s')).toBeVisible();
  await screen.findByText(/^Applied as one step/);
  expect(page.values().computerDelay).toBeGreaterThan(500);
  await page.press('Undo');
  expect(page.values().computerDelay).toBe(500);
  expect(screen.getByLabelText('Undo')).toHaveAttribute('aria-disabled', 'true');

  await page.ask('5:00');
  expect(screen.getByText(/^The goal of 300 s is out of reach/)).toBeVisible();
  expect(page.values().computerDelay).toBe(500);
  await page.press('Apply these values');
  expect(page.values().computerDelay).toBeGreaterThan(1000);

  await page.user.click(ticked[0]);
  await page.press('Find Values');
  expect(screen.getByText(/^Tick at least one value/)).toBeVisible();
});

test('a playtest compares with the previous attempt and with a kept variant', async () => {
  const page = await openTuning('tic-tac-toe', '?seed=test&tab=playtest');
  expect(screen.getByLabelText('Balance', { selector: 'input' })).toBeChecked();
  await page.user.click(screen.getByLabelText('Score', { selector: '[type=radio]' }));
  async function play(reference) {
    await page.press('Balance');
    await page.user.selectOptions(screen.getByLabelText('Compare with'), reference);
    await page.press('Run playtest');
    await botsFinish();
    expect(screen.getByText(/^Played \d+ runs/)).toBeVisible();
    const table = within(screen.getByLabelText('Median score'));
    const row = (text) => [...table.getByText(text).closest('tr').children].slice(1);
    return ['Score', 'Expert'].flatMap(row).map((cell) => cell.textContent);
  }
  const setScore = (score) => page.press('Values').then(() => page.slide('Score: Win', score));

  await setScore(200);
  await page.press('Share');
  await page.user.type(screen.getByLabelText('Name'), 'Rich{Enter}');
  await page.user.click(await screen.findByLabelText('More for Rich'));
  await page.press('Duplicate');
  await page.press('Balance');
  await screen.findByText('My variant: Rich copy');
  const rise = (name, from, to) => [
    name,
    'Edited',
    'Change',
    `${from} (±0)`,
    `${to} (±0)`,
    'Higher',
  ];
  expect(await play('Defaults')).toEqual(rise('Default', 100, 200));
  await setScore(300);
  expect(await play('Previous attempt')).toEqual(rise('Previous', 200, 300));
  expect(await play('My variant: Rich copy')).toEqual(rise('Rich copy', 200, 300));
});
