import { CHROMIUM_ARGS, findChromium } from '../../scripts/find-chromium';
import { openScreen } from './support/screen';
import { expect, test } from './support/test';

const inputOf = async (screen) => (await screen.inspect()).recording.log.input;
const SMALL = { width: 640, height: 480 };

/** How many colours the canvas shows. A blank or lost one shows very few. */
async function coloursOn(screen) {
  const picture = await screen.area.locator('canvas').screenshot();
  return screen.page.evaluate(
    async (bytes) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(64, 64).getContext('2d');
      context.drawImage(bitmap, 0, 0, 64, 64);
      return new Set(new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer)).size;
    },
    [...picture],
  );
}

async function launchBall(page) {
  const screen = await openScreen(page, '/games/brick-breaker?seed=faults');
  await screen.start();
  await page.keyboard.press('Space');
  await screen.ticks(12);
  return screen;
}

test.describe('lifecycle', () => {
  test.use({ viewport: SMALL, webgl: true });

  test('leaving before the load, then entering 50 times, grows nothing @slow', async ({ page }) => {
    await page.addInitScript(() => {
      const contexts = (window.contexts = new Set());
      const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        if (kind.includes('webgl')) contexts.add(this);
        return getContext.call(this, kind, ...rest);
      };
    });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route('**/playable-*.js', (route) => held.then(() => route.continue()));
    await page.goto('/games/snake', { waitUntil: 'domcontentloaded' });
    await expect(page.getByRole('application')).toHaveAttribute('data-state', 'loading');
    await page.getByRole('link', { name: 'Back to Games' }).click();
    await expect(page.getByRole('application')).toHaveCount(0);
    release();

    const visit = (times) =>
      page.evaluate(async (count) => {
        const until = async (selector) => {
          while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        };
        for (let done = 0; done < count; done++) {
          history.pushState(null, '', '/no-game-here');
          dispatchEvent(new PopStateEvent('popstate'));
          await until('main:not(:has([role=application])) h1');
          history.back();
          await until('[data-state=menu]');
        }
      }, times);
    const devtools = await page.context().newCDPSession(page);
    async function census() {
      await expect(page.getByRole('heading', { name: 'Game Info' })).toBeVisible();
      await devtools.send('HeapProfiler.collectGarbage');
      const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      return { jsEventListeners, contexts: await page.evaluate(() => window.contexts.size) };
    }

    await page.goBack();
    await expect(page.getByRole('application')).toHaveAttribute('data-state', 'menu');
    await visit(2);
    const before = await census();
    await visit(50);
    // The last page's listeners take a moment to go. One leak for each visit would add 50 for good.
    await expect
      .poll(async () => (await census()).jsEventListeners - before.jsEventListeners)
      .toBeLessThan(10);
    expect((await census()).contexts).toBe(before.contexts);
    await expect(page.locator('canvas')).toHaveCount(1);
  });

  for (const returns of [true, false]) {
    test(`a run survives a lost graphics context that ${returns ? 'comes back' : 'stays away'} @slow`, async ({
      page,
    }) => {
      const screen = await launchBall(page);
      const { stateHash } = await screen.inspect();
      await page.evaluate(() => {
        window.lever = document
          .querySelector('canvas')
          .getContext('webgl')
          .getExtension('WEBGL_lose_context');
        window.lever.loseContext();
      });
      await screen.expectState('paused');
      if (returns) {
        await page.evaluate(
          () =>
            new Promise((resolve) => {
              document.querySelector('canvas').addEventListener('webglcontextrestored', resolve);
              window.lever.restoreContext();
            }),
        );
      }
      await screen.press('Resume');
      await expect.poll(async () => (await screen.inspect())?.stateHash).toBe(stateHash);
      await expect
        .poll(async () => {
          await screen.ticks(12);
          return (await screen.inspect()).recording.ticks;
        })
        .toBeGreaterThan(12);
      expect(await screen.renderer()).toBe(returns ? 'webgl' : 'canvas');
      expect(await coloursOn(screen)).toBeGreaterThan(300);
      await page.keyboard.press('ArrowLeft');
      await screen.ticks(1);
      expect((await inputOf(screen)).at(-1)[1]).toBe('left');
    });
  }

  test('Canvas is used where there is no WebGL @slow', async ({ playwright, baseURL }) => {
    const args = [...CHROMIUM_ARGS, '--disable-3d-apis'];
    const browser = await playwright.chromium.launch({ executablePath: findChromium(), args });
    const page = await browser.newPage({ baseURL, viewport: SMALL });
    const screen = await launchBall(page);
    expect(await screen.renderer()).toBe('canvas');
    expect(await coloursOn(screen)).toBeGreaterThan(300);
    await screen.waitForFinish();
    await browser.close();
  });

  test.describe(() => {
    test.use({ expectedErrors: /Failed to load resource/ });

    test('a missing chunk gets one reload, then a message with Retry @slow', async ({ page }) => {
      let loads = 0;
      page.on('request', (request) => request.isNavigationRequest() && loads++);
      await page.route('**/playable-*.js', (route) => route.abort());
      await page.goto('/games/snake', { waitUntil: 'commit' });
      const area = page.getByRole('application');
      await expect(area.getByRole('alert')).toContainText('The game did not load');
      expect(loads).toBe(2);
      await page.unrouteAll();
      await area.getByRole('button', { name: 'Retry' }).click();
      await expect(area).toHaveAttribute('data-state', 'menu');
    });
  });
});

test.describe('focus', () => {
  test('typing in the search box mid-run is only text', async ({ page }) => {
    const screen = await launchBall(page);
    const before = await inputOf(screen);
    const search = page.getByPlaceholder('Search games...');
    await search.click();
    await page.keyboard.type('was d p');
    await expect(search).toHaveValue('was d p');
    await screen.expectState('paused');
    await screen.press('Resume');
    await expect(screen.area).toBeFocused();
    await screen.ticks(60);
    expect(await inputOf(screen)).toEqual(before);
  });

  test('Space and Down do not scroll a short window, and page controls keep out of play', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 700, height: 400 });
    const screen = await launchBall(page);
    await screen.press('Mute');
    const scrolled = await page.evaluate(() => scrollY);
    const unprevented = await page.evaluateHandle(() => {
      const codes = [];
      addEventListener('keydown', (event) => event.defaultPrevented || codes.push(event.code));
      return codes;
    });
    for (const key of ['Space', 'ArrowDown', 'ArrowLeft']) await page.keyboard.press(key);
    // Left also lets go of the mouse's aim, which waits for the tick after Space.
    await screen.ticks(2);
    await screen.expectState('playing');
    expect(await unprevented.jsonValue()).toEqual([]);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
    await expect(page.getByRole('button', { name: 'Mute' })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    expect((await inputOf(screen)).at(-1)[1]).toBe('left');
  });
});

test.describe('touch', () => {
  test.use({
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
    viewport: { width: 390, height: 600 },
  });

  test('the run goes on through two rotations, sharp, and taps land where they are aimed @slow', async ({
    page,
  }) => {
    const screen = await openScreen(page, '/games/brick-breaker');
    await screen.start();
    for (const [width, height, x] of [
      [600, 390, 120],
      [390, 600, 380],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(async () => {
        const canvas = await page.locator('canvas').boundingBox();
        const area = await screen.area.boundingBox();
        expect(Math.max(canvas.width / area.width, canvas.height / area.height)).toBeCloseTo(1, 1);
        expect(await page.locator('canvas').getAttribute('width')).toBe(
          String(Math.round(canvas.width * 2)),
        );
      }).toPass();
      await screen.touch(0, { x, y: 300 });
      await screen.ticks(12);
      expect(Math.abs((await screen.inspect()).state.paddle.x - x)).toBeLessThanOrEqual(1);
      await screen.lift(0);
      await screen.expectState('playing');
    }
  });

  test('a pull, a double tap and a long press do nothing to the page @slow', async ({ page }) => {
    const screen = await openScreen(page, '/games/snake');
    await screen.start();
    await screen.drag({ x: 250, y: 490 }, { x: 250, y: 0 });
    await screen.drag({ x: 250, y: -19 }, { x: 250, y: 490 });
    const devtools = await page.context().newCDPSession(page);
    const point = { ...(await screen.toPage({ x: 250, y: 330 })), gestureSourceType: 'touch' };
    await devtools.send('Input.synthesizeTapGesture', { ...point, tapCount: 2 });
    await devtools.send('Input.synthesizeTapGesture', { ...point, duration: 800 });
    const effects = await screen.area.evaluate((area) => ({
      scroll: scrollY,
      zoom: visualViewport.scale,
      selection: getSelection().toString(),
      menu: area.dispatchEvent(new Event('contextmenu', { cancelable: true })),
    }));
    expect(effects).toEqual({ scroll: 0, zoom: 1, selection: '', menu: false });
    await screen.expectState('playing');
  });

  test('the optional pad steers, and the left-handed layout moves it across @slow', async ({
    page,
  }) => {
    const screen = await openScreen(page, '/games/snake');
    await screen.press('Controls and Sound');
    for (const name of ['On-screen pad', 'Left-handed layout'])
      await page.getByRole('switch', { name }).tap();
    await screen.press('Close');
    await screen.start();
    expect((await screen.buttonPoint('Steer left')).x).toBeGreaterThan(250);
    await screen.button('Steer left');
    await screen.ticks(1);
    expect((await screen.inspect()).state.snake.heading).toBe('left');
    await screen.expectState('playing');
  });

  test('sound comes back at the first tap after the system has suspended it', async ({ page }) => {
    await page.addInitScript(() => {
      const start = Reflect.get(AudioBufferSourceNode.prototype, 'start');
      window.peaks = [];
      AudioBufferSourceNode.prototype.start = function () {
        window.peaks.push(
          this.buffer.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample)),
        );
        start.call(this);
      };
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
    const screen = await openScreen(page, '/games/snake');
    const state = () => page.evaluate(() => window.audio?.state);
    await screen.start();
    await expect.poll(state).toBe('running');
    await page.evaluate(() => window.audio.suspend());
    await screen.swipe('up');
    await expect.poll(state).toBe('running');
    await screen.ticks(1);
    const [peak] = await page.evaluate(() => window.peaks);
    expect(peak).toBeGreaterThan(0.05);
    expect(peak).toBeLessThan(1);
  });
});
