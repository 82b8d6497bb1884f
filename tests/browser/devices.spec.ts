import { appIsReady } from './support/before-scripts';
import { readGolden } from '../../scripts/goldens';
import { encodeReplay } from '#runs/replay/codec.ts';
import { startSignedIn } from './support/account';
import { misfits, outOfView } from './support/layout';
import { openScreen } from './support/screen';
import { expect, expectAccessible, SIZES, test } from './support/test';

const SHORT = [
  { width: 667, height: 331 },
  { width: 844, height: 390 },
  { width: 568, height: 320 },
];
const IPAD = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15';

const stateOf = async (screen) => (await screen.inspect()).state;
const inputOf = async (screen) => (await screen.inspect()).recording.log.input;
const button = (page, name) => page.getByRole('button', { name, exact: true });

function replayPath(file) {
  const { recording, score } = readGolden(file);
  return `/replay#${encodeReplay({ recording, score })}`;
}

test.describe('on an iPad', () => {
  test.use({ hasTouch: true, isMobile: true, userAgent: IPAD, viewport: SIZES.tablet });

  test('play begins in view, a resting hand gives way, and Fullscreen fills the window @slow', async ({
    page,
  }) => {
    const screen = await openScreen(page, '/games/space-invaders');
    await page.evaluate(() => scrollTo(0, 260));
    await screen.start();
    expect(await misfits(page)).toEqual([]);

    const cancelled = await page.evaluateHandle(() => {
      const seen = [];
      addEventListener('touchstart', (event) => seen.push(event.defaultPrevented));
      return seen;
    });
    await screen.touch(1, { x: 540, y: 250 });
    for (const x of [240, 180, 120]) await screen.touch(2, { x, y: 400 });
    await screen.ticks(30);
    const { ship, bullets } = await stateOf(screen);
    expect(Math.abs(ship.x - 120)).toBeLessThanOrEqual(1);
    expect(bullets).toEqual([]);
    for (const finger of [2, 1]) await screen.lift(finger);
    expect(await cancelled.jsonValue()).toEqual([true, true]);

    await screen.press('Fullscreen');
    await expect(page.getByRole('navigation').first()).toBeHidden();
    expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
  });

  test('the second tap on Start Game or Resume is no move', async ({ page }) => {
    const screen = await openScreen(page, '/games/tic-tac-toe');
    const devtools = await page.context().newCDPSession(page);
    let seconds = Date.now() / 1000;
    async function tap({ x, y, width }, after) {
      for (const touchPoints of [[{ x: x + width / 2, y: y + 24 }], []]) {
        const type = touchPoints.length > 0 ? 'touchStart' : 'touchEnd';
        const timestamp = (seconds += touchPoints.length > 0 ? after : 0.05);
        await devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      }
      await screen.expectState('playing');
      await screen.ticks(2);
    }
    let box;
    for (const name of ['Start Game', 'Resume']) {
      if (box) await page.keyboard.press('p');
      box = await button(page, name).boundingBox();
      for (const after of [1, 0.15]) await tap(box, after);
      expect(await inputOf(screen)).toEqual([]);
    }
    await tap(box, 1);
    expect((await stateOf(screen)).board).toContain('X');
  });
});

test.describe('in a short window', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: SHORT[0] });

  async function expectInView(page, ...locators) {
    for (const size of SHORT) {
      await page.setViewportSize(size);
      for (const locator of locators) await expect.poll(() => outOfView(locator)).toEqual([]);
    }
  }

  test('the menu, the run, the pause panel and the finish dialog fit @slow', async ({
    page,
    context,
  }) => {
    await startSignedIn(context);
    const screen = await openScreen(page, '/games/car-racing?mode=deluxe');
    await expectInView(page, button(page, 'Start Game'));
    await expectAccessible(page);
    await screen.start();
    await expectInView(page, page.locator('main :is(canvas, output)'), button(page, 'Brake'));
    expect(await misfits(page)).toEqual([]);
    await screen.press('Pause');
    await expectInView(page, button(page, 'Resume'));
    await page.keyboard.press('p');
    await screen.waitForFinish();
    const back = screen.dialog.getByRole('link', { name: 'Back to Games' });
    await expectInView(page, button(page, 'Play Again'), back, screen.dialog.locator('dl').first());
    await expectAccessible(page);
  });

  test('a replay and the studio fit @slow', async ({ page }) => {
    await openScreen(page, replayPath('pong.classic.v1.json'), { state: 'playing' });
    const beat = page.getByRole('link', { name: 'Beat this run' });
    await expectInView(
      page,
      page.locator('main :is(canvas, button, select, output):not(section *)'),
      beat,
    );
    await page.goto('/tune/pong');
    await expect(page.getByRole('radio', { name: 'Values' })).toBeVisible();
    await expectInView(
      page,
      page.locator('main :is(canvas, button, select, output):not(section *)'),
    );
  });
});

test('keys: Space starts after a click, the newer arrow wins, and Cmd lets go', async ({
  page,
}) => {
  const screen = await openScreen(page, '/games/space-invaders');
  await page.getByRole('radio', { name: 'Deluxe' }).click();
  await page.keyboard.press('Space');
  await screen.expectState('playing');
  expect((await screen.inspect()).recording.setup.mode).toBe('deluxe');
  async function heading(key) {
    await page.keyboard.down(key);
    await screen.ticks(1);
    const before = (await stateOf(screen)).ship.x;
    await screen.ticks(5);
    return Math.sign((await stateOf(screen)).ship.x - before);
  }
  // With Num Lock off, as here, Numpad4 is an arrow.
  expect(await heading('Numpad4')).toBe(-1);
  expect(await heading('ArrowRight')).toBe(1);
  expect(await heading('Meta')).toBe(0);
});

test('the mouse steers from off the area, ducks, and uses the pedals @slow', async ({ page }) => {
  const screen = await openScreen(page, '/games/brick-breaker');
  await screen.start();
  const { y } = await screen.area.boundingBox();
  const { x } = await screen.toPage({ x: 120, y: 0 });
  await page.mouse.move(x, y - 6);
  await page.keyboard.press('Space');
  await screen.ticks(20);
  expect(Math.abs((await stateOf(screen)).paddle.x - 120)).toBeLessThanOrEqual(1);

  await page.goto('/games/dino-runner?mode=deluxe');
  await screen.ready();
  await screen.start();
  await page.mouse.move(300, 300);
  await page.mouse.down({ button: 'right' });
  await screen.ticks(2);
  expect((await stateOf(screen)).ducking).toBe(true);
  await page.mouse.up({ button: 'right' });

  await page.goto('/games/car-racing?mode=deluxe');
  await screen.ready();
  await screen.start();
  await page.mouse.move(100, 300);
  await page.mouse.down({ button: 'right' });
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.up({ button: 'right' });
  await button(page, 'Brake').click();
  await screen.ticks(2);
  const changes = (await inputOf(screen)).map(([, name, value]) => `${name}:${value}`);
  expect(changes.join(' ')).toBe('throttle:1 left:1 left:0 throttle:0 brake:1 brake:0');
});

test('an idle virtual joystick steers nothing, and the pad after it plays @slow', async ({
  page,
}) => {
  const screen = await openScreen(page, '/games/space-invaders');
  await page.evaluate(() => {
    const buttons = () => Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pads = [
      { index: 0, mapping: '', axes: [-1, -1], buttons: buttons() },
      { index: 1, mapping: 'standard', axes: [0, 0], buttons: buttons() },
    ];
    navigator.getGamepads = () => window.pads;
    dispatchEvent(new Event('gamepadconnected'));
  });
  await screen.start();
  await screen.ticks(12);
  expect(await inputOf(screen)).toEqual([]);
  await page.evaluate(() => (window.pads[1].axes = [1, 0]));
  await screen.ticks(12);
  expect((await inputOf(screen)).map(([, name]) => name)).toEqual(['right']);
});

test('forced colours mark the open tab, the chosen view and the XP bar @slow', async ({
  page,
  context,
}) => {
  await startSignedIn(context);
  await page.emulateMedia({ forcedColors: 'active' });
  const fill = (locator) => locator.evaluate((part) => getComputedStyle(part).backgroundColor);
  const ground = () => fill(page.locator('html'));
  async function expectMarked(chosen, other) {
    expect(await fill(chosen)).toMatch(/^rgb\(|0\.[5-9]\d*\)$/);
    expect([await ground(), await fill(other)]).not.toContain(await fill(chosen));
  }
  await page.goto('/profile');
  await expectMarked(page.getByRole('tab', { selected: true }), page.getByRole('tab').last());
  const meter = page.getByRole('meter').first();
  await expectMarked(meter.locator('div'), meter);
  await page.goto('/games');
  await appIsReady(page);
  await expectMarked(
    page.getByRole('button', { name: /grid/i }),
    page.getByRole('button', { name: /list/i }),
  );
});

test('sound has one state, and the words follow the match and the player @slow', async ({
  page,
  context,
}) => {
  await startSignedIn(context);
  const screen = await openScreen(page, '/games/pong?mode=deluxe');
  await expect(
    page.getByRole('banner').getByRole('link', { name: 'Ada' }).locator('img'),
  ).toBeVisible();
  await page.getByLabel('Opponent').selectOption('friend');
  await expect(page.getByText(/against your friend/)).toBeVisible();
  await expect(page.getByText(/fox/i)).toHaveCount(0);

  await screen.press('Mute');
  await screen.press('Controls and Sound');
  await page.getByRole('switch', { name: 'Play music' }).click();
  await expect(page.getByRole('switch', { name: 'Play effects' })).toBeChecked();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'false');
});

test('a replay is gone within the click that leaves it', async ({ page }) => {
  await openScreen(page, replayPath('pong.classic.v1.json'), { state: 'playing' });
  const beat = page.getByRole('link', { name: 'Beat this run' });
  const isStillThere = await beat.evaluate(async (link) => {
    const area = document.querySelector('[role=application]');
    link.click();
    await Promise.resolve();
    return area.isConnected;
  });
  expect(isStillThere).toBe(false);
  await expect(button(page, 'Start Game')).toBeVisible();
});

test('a Start straight after a choice plays that choice', async ({ page }) => {
  const screen = await openScreen(page, '/games/snake');
  await page.getByRole('radio', { name: 'Deluxe' }).evaluate(
    async (deluxe, start) => {
      deluxe.click();
      await Promise.resolve();
      start.click();
    },
    await button(page, 'Start Game').elementHandle(),
  );
  await screen.expectState('playing');
  expect((await screen.inspect()).recording.setup.mode).toBe('deluxe');
});
