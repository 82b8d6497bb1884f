import { act, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { fieldsOf } from '#kit/tuning/schema.ts';
import { MODES_UNDER_TEST } from '../../harness/games';
import { renderApp } from '../../harness/render';
import { frames } from '../play/open-game';
import { giveValues, openTuning } from './open-tuning';
import { fixture } from './support';

const alerts = () => [...document.querySelectorAll('[role=alert]')].map((one) => one.textContent);
const figure = (label) => screen.getByText(label).nextElementSibling.textContent;

async function flying() {
  const page = await openTuning();
  await page.user.keyboard('  ');
  await page.ticks(5);
  return page;
}

test.each(MODES_UNDER_TEST)('%s, %s, has a described control for every value', async (id, mode) => {
  await openTuning(id, `?mode=${mode}`);
  const fields = fieldsOf((await giveValues(id)).schema, mode);
  const rows = [...document.querySelectorAll('code')].map(
    (code) => code.closest('[id]').textContent,
  );
  expect(rows).toHaveLength(fields.length);
  for (const [key, { meaning }] of fields) expect(rows.join()).toContain(`${meaning}${key}Default`);
  const names = fields.map(([, { group, label }]) => `${group}: ${label}`);
  expect(new Set(names).size).toBe(fields.length);
  expect(alerts()).toEqual([]);
});

test('an unknown game leads to the library', async () => {
  const { url } = renderApp('/tune/nothing');
  await waitFor(() => expect(url()).toBe('/games'));
});

describe('a change', () => {
  test('reaches the run in progress, moves its figures, and can be undone, redone and reset', async () => {
    const page = await flying();
    const height = figure('Jump height');
    await page.slide('Bird: Gravity', 0.7);
    expect(page.inspect().recording.log.tuning).toEqual([[5, 'gravity', 0.7]]);
    expect(figure('Jump height')).not.toBe(height);
    expect(screen.getByText('Changed from 0.5')).toBeVisible();

    await page.type('Colours: Sky', '123');
    expect(page.values().skyColor).toBe('#112233');
    expect(page.area).toHaveAttribute('data-state', 'playing');
    await page.user.keyboard('{Control>}z{/Control}');
    expect(page.values()).toMatchObject({ gravity: 0.7, skyColor: '#58b7e6' });
    await page.press('Redo');
    await page.press('Reset Bird: Gravity');
    expect(page.values()).toMatchObject({ gravity: 0.5, skyColor: '#112233' });
    await page.press('Reset all');
    expect(page.values().skyColor).toBe('#58b7e6');
    expect(page.inspect().recording.ticks).toBe(5);
  });

  test('to the layout restarts on the same seed, and says so', async () => {
    const page = await openTuning('flappy-bird', '');
    await page.user.keyboard('  ');
    await page.ticks(5);
    const { seed } = page.inspect().recording.setup;
    await page.slide('Field: Width', 600);
    expect(page.inspect()).toMatchObject({
      field: { width: 600 },
      recording: { ticks: 0, setup: { seed } },
    });
    expect(screen.getByText(/^Restarted on the same seed: Width/)).toBeVisible();
  });

  test('that is bad is explained, while the last good value keeps running', async () => {
    const page = await flying();
    await page.type('Bird: Gravity', '0,6');
    await page.type('Bird: Gravity', '6');
    expect(alerts()).toEqual([
      'gravity is 6, but it must be a number from 0.1 to 1.2 (px/tick²). The game keeps 0.6.',
    ]);
    expect(page.values().gravity).toBe(0.6);
    await page.press('Undo');
    expect(alerts()).toEqual([]);
  });

  test('survives a reload, in its own mode only', async () => {
    const first = await openTuning();
    await first.slide('Pipes: Gap', 200);
    first.unmount();
    const page = await openTuning();
    expect(page.values().gap).toBe(200);
    await page.press('Deluxe');
    expect(page.values().gap).toBe(170);
    await page.press('Classic');
    expect(page.values().gap).toBe(200);
  });

  test('that was stored under a name the game has dropped is shown, and can be discarded', async () => {
    const edits = { 'flappy-bird/classic': { gravty: 1, speed: 3 } };
    localStorage.setItem('gamebar_tuning', JSON.stringify({ version: 1, edits }));
    const page = await openTuning();
    expect(alerts()).toEqual([expect.stringContaining('Did you mean gravity?')]);
    await page.press('Discard');
    expect(alerts()).toEqual([]);
    expect(page.values().speed).toBe(3);
  });
});

describe('the run', () => {
  test('pauses, steps one tick and changes speed', async () => {
    const page = await flying();
    await page.press('Step one tick');
    await page.ticks(10);
    expect([page.area.dataset.state, figure('Tick')]).toEqual(['paused', '6 ']);
    await page.user.selectOptions(screen.getByLabelText('Speed'), '4');
    await page.press('Resume');
    await page.ticks(3);
    expect(page.inspect().recording.ticks).toBe(18);
    expect(page.area).toHaveFocus();
  });

  test('is one key from the next, on the fixed seed', async () => {
    const page = await flying();
    await page.ticks(300);
    expect(page.area).toHaveAttribute('data-state', 'finished');
    await page.user.keyboard(' ');
    expect(page.area).toHaveAttribute('data-state', 'playing');
    expect(page.inspect().recording).toMatchObject({ ticks: 0, setup: { seed: 'test' } });
  });

  test('restarts by itself for the bot, leaves the focus alone, and records nothing', async () => {
    localStorage.setItem('gamebar_user', fixture('../account/user.json'));
    const page = await openTuning('tic-tac-toe', '');
    const stored = JSON.stringify(localStorage);
    const { seed } = page.inspect().recording.setup;
    await waitFor(() => expect(screen.getByText('Let the bot play').parentElement).toBeEnabled());
    await page.press('Let the bot play');
    act(() => screen.getByLabelText('Undo').focus());
    for (let ticks = 0; !screen.queryByText(/^Last run/); ticks += 120) {
      expect(ticks).toBeLessThan(3600);
      await page.ticks(120);
    }
    expect(page.area).toHaveAttribute('data-state', 'playing');
    expect(page.inspect().recording.setup.seed).not.toBe(seed);
    expect(screen.getByLabelText('Undo')).toHaveFocus();
    expect(JSON.stringify(localStorage)).toBe(stored);
  });

  test('and the controls swap the keys on F2', async () => {
    const page = await flying();
    await page.user.keyboard('{F2}');
    expect(screen.getByLabelText('Bird: Gravity')).toHaveFocus();
    await page.user.keyboard('{Tab}');
    const control = document.activeElement;
    await page.user.keyboard('{F2}');
    expect(page.area).toHaveFocus();
    await page.user.keyboard('{F2}');
    expect(control).toHaveFocus();
    expect(page.area).toHaveAttribute('data-state', 'playing');
  });
});

test('an import applies a good file, and changes nothing for a bad one', async () => {
  const page = await openTuning();
  const upload = (text) =>
    page.user.upload(screen.getByLabelText('Tuning file'), new File([text], 'mine.json'));
  await upload('{"speed": 3}');
  await screen.findByText('Imported mine.json into this variant.');
  await upload('{"gap": 200, "speed": 30}');
  await screen.findByText(/^mine.json: speed is 30, but .* Nothing was changed.$/);
  expect(page.values()).toMatchObject({ speed: 3, gap: 150 });
});

test('a playtest can be cancelled, compares both tunings, and plays the run behind a bar', async () => {
  const page = await openTuning('tic-tac-toe');
  await page.slide('Ending: End delay', 500);
  await page.press('Balance');
  await waitFor(() => expect(screen.getByText('Run playtest')).toBeEnabled());
  await page.press('Run playtest');
  await page.press('Stop playtest');
  await screen.findByText('Cancelled.');
  await page.press('Run playtest');
  await screen.findByText(/^Played \d+ runs/, {}, { timeout: 100_000 });

  const endings = within(screen.getByLabelText('Ending', { selector: 'table' }));
  const total = (side) =>
    endings.getAllByLabelText(side).reduce((sum, bar) => sum + Number(bar.textContent), 0);
  expect(total(/^Default/)).toBeGreaterThanOrEqual(100);
  expect(total(/^Edited/)).toBe(total(/^Default/));

  await page.user.click(endings.getAllByLabelText(/^Default/)[0]);
  const caption = screen.getByText(
    /^Watching the novice bot on playtest-\d+ \(Default\)/,
  ).textContent;
  await act(() => frames.settle());
  await act(async () => frames.step(200, 100));
  expect(page.values().endDelay).toBe(1500);
  const [, score, rest] = /score (\d+) at (.*)/.exec(caption);
  expect(screen.getByText(`Last run: score ${score} in ${rest}`)).toBeVisible();
  await page.press('Play Again');
  expect(page.values().endDelay).toBe(500);

  await page.press('Values');
  await page.slide('Ending: End delay', 600);
  await page.press('Balance');
  expect(screen.getByText(/from before your latest change/)).toBeVisible();
});
