import { installClock } from './clock';
import { sharedLab } from './lab';
import { expect } from './test';

const SWIPE = { up: [0, -40], down: [0, 40], left: [-40, 0], right: [40, 0] };

/** The shortest bot run of a game on one of the given seeds, on the game's current tuning. */
export async function planRun(context, id, mode, seeds) {
  const lab = await sharedLab(context.browser());
  return lab.evaluate((given) => window.lab.shortRun(...given), [id, mode, seeds]);
}

/** Opens a page with a game area on a hand-stepped clock, and drives it with real keys and touches. */
export async function openScreen(page, url, { state = 'menu' } = {}) {
  await page.addInitScript(installClock);
  await page.goto(url);
  const area = page.getByRole('application');
  const devtools = await page.context().newCDPSession(page);
  const fingers = new Map();

  async function sendTouch(type, points, timestamp) {
    const touchPoints = points.map(([id, { x, y }]) => ({ id, x, y }));
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
  async function touchPage(id, point, timestamp) {
    const type = fingers.has(id) ? 'touchMove' : 'touchStart';
    fingers.set(id, point);
    await sendTouch(type, [...fingers], timestamp);
  }
  /** Dated so that the finger rests before it lifts: Chromium swallows the tap that follows a fling. */
  async function stroke(points) {
    const start = Date.now() / 1000 - 0.5;
    for (const [step, point] of points.entries()) await touchPage(0, point, start + step / 50);
    await screen.lift(0);
  }
  /** A stroke that lifts at full speed. */
  async function flick(points) {
    const start = Date.now() / 1000;
    for (const [step, point] of points.entries()) await touchPage(0, point, start + step / 100);
    fingers.delete(0);
    await sendTouch('touchEnd', [], start + points.length / 100);
  }
  /** The canvas on the page, and the field that it shows. */
  const placement = () =>
    page.evaluate(() => ({
      box: document.querySelector('[role=application] canvas').getBoundingClientRect().toJSON(),
      field: document.querySelector('[role=application]').inspectRun().field,
    }));

  const screen = {
    page,
    area,
    score: page.getByLabel('Score', { exact: true }),
    dialog: page.getByRole('dialog', { name: 'Game Complete!' }),
    // The timeout is for scripts, which do not get the test runner's.
    expectState: (wanted) =>
      expect(area).toHaveAttribute('data-state', wanted, { timeout: 60_000 }),
    /** Waits for the game to load, also after a reload, and stops the clock. */
    async ready(wanted = 'menu') {
      await screen.expectState(wanted);
      await page.evaluate(() => window.testClock.freeze());
    },
    inspect: () => page.evaluate(() => document.querySelector('[role=application]').inspectRun()),
    renderer: () =>
      area.locator('canvas').evaluate((canvas) => (canvas.getContext('2d') ? 'canvas' : 'webgl')),
    /** A run on new sprites, as after a change of mode, stands still until they are painted. */
    ticks: (count) =>
      page.evaluate(async (ticks) => {
        const inspect = () => document.querySelector('[role=application]')?.inspectRun?.();
        while (inspect()?.isPainted === false) await new Promise((resolve) => setTimeout(resolve));
        window.testClock.ticks(ticks);
      }, count),
    /** Clicks a button, or taps it on a touch screen. */
    async press(name, within = page) {
      const button = within.getByRole('button', { name, exact: true });
      await ((await page.evaluate(() => navigator.maxTouchPoints)) ? button.tap() : button.click());
    },
    async start() {
      await screen.press('Start Game');
      await expect(area).toBeFocused();
      await screen.fitted();
    },
    /** Waits for the canvas to follow the area, which may grow as a run starts. */
    fitted: () =>
      area.evaluate(
        (element) => new Promise((resolve) => new ResizeObserver(() => resolve()).observe(element)),
      ),
    /** Lets time pass until the finish dialog is up and takes input. */
    async waitForFinish() {
      await area.evaluate(async (element) => {
        // The run is asked, since React may show its end any number of tasks later.
        for (let seconds = 0; element.inspectRun().phase !== 'finished'; seconds++) {
          if (seconds >= 300) throw new Error('The run has not finished after five minutes.');
          window.testClock.ticks(60);
          await scheduler.postTask(() => {});
        }
      });
      await expect(screen.dialog).toBeVisible();
      await screen.ticks(30);
    },

    async toPage({ x, y }) {
      const { box, field } = await placement();
      const scale = box.width / field.width;
      return { x: box.x + (x - field.x) * scale, y: box.y + (y - field.y) * scale };
    },
    /** Puts a finger down at a field point, or moves it there. */
    touch: async (id, point) => touchPage(id, await screen.toPage(point)),
    async lift(id) {
      const lifted = [[id, fingers.get(id)]];
      fingers.delete(id);
      await sendTouch('touchEnd', fingers.size > 0 ? lifted : []);
    },
    async tap(point) {
      await screen.touch(0, point);
      await screen.lift(0);
    },
    /** Drags one finger through points of the page. */
    stroke,
    flick,
    async drag(from, to) {
      const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
      await stroke(await Promise.all([from, middle, to].map((point) => screen.toPage(point))));
    },
    async swipe(...directions) {
      const { box } = await placement();
      const points = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
      for (const direction of directions) {
        const { x, y } = points.at(-1);
        points.push({ x: x + SWIPE[direction][0], y: y + SWIPE[direction][1] });
      }
      await stroke(points);
    },
    /** The middle of an on-screen button, in field coordinates. */
    async buttonPoint(name) {
      const button = await area.getByRole('button', { name, exact: true }).boundingBox();
      const { box, field } = await placement();
      const scale = field.width / box.width;
      return {
        x: field.x + (button.x + button.width / 2 - box.x) * scale,
        y: field.y + (button.y + button.height / 2 - box.y) * scale,
      };
    },
    button: async (name) => screen.tap(await screen.buttonPoint(name)),

    /** Calls `act(action, down)` for each change in a recording, at its tick. */
    async follow({ log, ticks }, act) {
      let now = 0;
      for (const [tick, action, value] of log.input) {
        if (tick > now) await screen.ticks(tick - now);
        now = tick;
        await act(action, value === 1);
      }
      await screen.ticks(ticks - now);
    },
    /** Plays a run from `planRun` with real key events. */
    playByKeys: ({ recording, keys }) =>
      screen.follow(recording, (action, down) => {
        const key = keys[action].replace('letter:', '');
        return down ? page.keyboard.down(key) : page.keyboard.up(key);
      }),
    /** Starts again, and calls `act(action)` whenever a bot on the same seed pressed one. */
    async followBot(act) {
      const { gameId, mode, seed } = (await screen.inspect()).recording.setup;
      await screen.press('Restart');
      const { recording } = await planRun(page.context(), gameId, mode, [seed]);
      await screen.start();
      await screen.follow(recording, (action, down) => down && act(action));
    },
  };
  await screen.ready(state);
  return screen;
}
