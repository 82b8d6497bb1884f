import { readFileSync } from 'node:fs';
import { devTest } from './support/dev-server';
import { openScreen } from './support/screen';
import { expect, expectAccessible, SIZES, test } from './support/test';

const gravityOf = (page) => page.getByRole('slider', { name: 'Bird: Gravity' });
const section = (page, name) => page.getByRole('radio', { name, exact: true }).click();

/** A point on a slider, a share of the way along it. */
async function along(slider, share) {
  const { x, y, width, height } = await slider.boundingBox();
  return { x: x + width * share, y: y + height / 2 };
}

async function gravityInForce(screen) {
  const { setup, log } = (await screen.inspect()).recording;
  return log.tuning.findLast(([, key]) => key === 'gravity')?.[2] ?? setup.tuning.gravity;
}

devTest(
  'from a slider to the saved file, and from a hand edit to the game @slow',
  async ({ page, project }) => {
    const windows = `\uFEFF${project.read().replaceAll('\n', '\r\n')}`;
    project.write(windows);
    const screen = await openScreen(page, '/tune/flappy-bird?seed=journey');
    await screen.start();
    await page.keyboard.press('Space');
    await screen.ticks(6);

    const [from, to] = [await along(gravityOf(page), 0.4), await along(gravityOf(page), 0.55)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await page.keyboard.press('Space');
    await screen.ticks(6);
    await page.mouse.up();
    const gravity = Number(await gravityOf(page).inputValue());
    expect(gravity).toBeGreaterThan(0.6);
    expect(await gravityInForce(screen)).toBe(gravity);
    expect((await screen.inspect()).recording.log.input).toContainEqual([6, 'flap', 1]);
    await expect(screen.area).toBeFocused();

    await screen.press('Undo');
    expect(await gravityInForce(screen)).toBe(0.5);
    await screen.press('Redo');
    await screen.press('Save');
    await screen.press('Save anyway');
    await expect(page.getByText('Saved gravity to scenes/flappy-bird/tuning.json.')).toBeVisible();
    expect(project.read()).toBe(windows.replace('0.5', String(gravity)));
    await expect(page.getByRole('button', { name: 'Changed (0)' })).toBeVisible();
    expect((await screen.inspect()).recording.ticks).toBe(12);

    /** The watcher drops a write that comes hard on the last, so this writes until it is heard. */
    const editByHand = (value, check) =>
      expect(async () => {
        project.write(windows.replace('0.5', value));
        await check();
      }).toPass();
    const soon = { timeout: 5000 };
    const fault = page.getByText('scenes/flappy-bird/tuning.json: classic.gravity is 9, but');

    await editByHand('0.45', () => expect(gravityOf(page)).toHaveValue('0.45', soon));
    await expect
      .poll(async () => (await screen.inspect())?.recording)
      .toMatchObject({
        ticks: 0,
        setup: { seed: 'journey', tuning: { gravity: 0.45 } },
      });
    await editByHand('9', () => expect(fault).toBeVisible(soon));
    expect(await gravityInForce(screen)).toBe(0.45);

    await page.goto('/games/flappy-bird');
    await screen.ready();
    await expect(fault).toBeVisible();
    expect(await gravityInForce(screen)).toBe(0.45);
    await editByHand('0.55', () => expect(fault).toBeHidden(soon));
    await expect(async () => expect(await gravityInForce(screen)).toBe(0.55)).toPass();
  },
);

test('the built site loads tuning only on request, and shares a variant @slow', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const screen = await openScreen(page, '/games/flappy-bird');
  expect(fetched.join()).not.toMatch(/StudioPage|variant-code/);
  await page.getByRole('link', { name: 'Tune this game' }).click();
  await gravityOf(page).waitFor();
  expect(fetched.join()).toMatch(/StudioPage/);
  // The clock is still frozen, so the new page gets its first frame by hand.
  await expect
    .poll(() => screen.ticks(1).then(() => screen.area.getAttribute('data-state')))
    .toBe('menu');
  await expect(page.getByRole('button', { name: 'Save', exact: true })).toBeHidden();

  await page.keyboard.press('F2');
  const before = Number(await gravityOf(page).inputValue());
  await page.keyboard.press('ArrowRight');
  await expect(gravityOf(page)).toBeFocused();
  const gravity = await gravityInForce(screen);
  expect(gravity).toBeCloseTo(before + 0.01);
  await expectAccessible(page);

  await section(page, 'Balance');
  await screen.press('Run playtest');
  await expect(page.getByText(/^Played \d+ runs/)).toBeVisible({ timeout: 150_000 });
  await expectAccessible(page);

  await section(page, 'Share');
  const download = page.waitForEvent('download');
  await screen.press('Export JSON');
  const exported = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(exported.values.gravity).toBe(gravity);

  const link = await page.getByRole('link', { name: 'Play the variant' }).getAttribute('href');
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await screen.ready();
  await expect(page.getByText('Tuned variant', { exact: true })).toBeVisible();
  expect(await gravityInForce(screen)).toBe(gravity);
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: SIZES.tabletUpright });

  test('a finger drags a slider or scrolls the list, and the game stays in view @slow', async ({
    page,
  }) => {
    const screen = await openScreen(page, '/tune/flappy-bird');
    const stroke = ({ x, y }, right, down) =>
      screen.stroke(
        Array.from({ length: 7 }, (_, step) => ({
          x: x + (right * step) / 6,
          y: y + (down * step) / 6,
        })),
      );

    const before = await gravityInForce(screen);
    await stroke(await along(gravityOf(page), 0.4), 40, 0);
    await expect.poll(() => gravityInForce(screen)).not.toBe(before);
    await screen.press('Undo');
    await expect.poll(() => gravityInForce(screen)).toBe(before);

    const list = page.getByRole('region', { name: 'Values' });
    await stroke(await along(gravityOf(page), 0.8), 0, -150);
    await expect.poll(() => list.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(50);
    expect(await gravityInForce(screen)).toBe(before);

    for (const size of [SIZES.tabletUpright, SIZES.tablet]) {
      await page.setViewportSize(size);
      await page.getByRole('button', { name: 'Reset Colours: Beak' }).scrollIntoViewIfNeeded();
      await expect(screen.area).toBeInViewport({ ratio: 0.99 });
      const tooSmall = await page
        .locator('main :is(a, button, input, select)')
        .evaluateAll((all) =>
          all
            .filter(
              ({ offsetWidth, offsetHeight }) =>
                offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < 48,
            )
            .map(({ outerHTML }) => outerHTML),
        );
      expect(tooSmall).toEqual([]);
    }
  });
});
