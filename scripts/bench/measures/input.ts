import type { Page } from '@playwright/test';
import { botRun, startRun, type BotRun } from '../bot-runs';
import { FRAME_MS, worstOf, type Measure } from '../report';
import { openGame, SMALL, type Rig } from '../rig';

const WATCHED_FRAMES = 12;
const RESIZE_MS = 150;
/** Which of the bot's presses are tried: its first, and some once the game is under way. */
const PRESSES = [0, 3, 8];
/** Where a finger lands, as a share of the canvas, and how far it then moves in pixels. */
const TOUCHES = [
  [0.5, 0.5, 0, 0],
  [0.2, 0.85, 0, 0],
  [0.5, 0.5, -60, 0],
  [0.5, 0.5, 0, -60],
  [0.85, 0.25, 0, 0],
] as const;

type Act = () => Promise<unknown>;

/** Plays the run up to a tick, then acts, and hashes the next frames. */
async function twin(page: Page, run: BotRun, tick: number, act?: Act): Promise<[number[], string]> {
  const keys = run.keys.filter(([at]) => at < tick);
  await page.evaluate((before) => probe.begin(before), keys);
  // The field grows to fill the window as a run starts, and its sprites are then painted again.
  await page.waitForTimeout(RESIZE_MS);
  await page.evaluate((goal) => probe.skipTo(goal), tick);
  await act?.();
  return page.evaluate(
    async (frames): Promise<[number[], string]> => [
      await probe.pictures(frames),
      probe.inspect()?.stateHash ?? '',
    ],
    WATCHED_FRAMES,
  );
}

async function touch(page: Page, [across, down, dx, dy]: (typeof TOUCHES)[number]): Promise<void> {
  const box = await page.locator('canvas').boundingBox();
  if (!box) throw new Error('The page has no canvas.');
  const from = { x: box.x + box.width * across, y: box.y + box.height * down };
  const devtools = await page.context().newCDPSession(page);
  const send = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...at: (typeof from)[]
  ): ReturnType<Act> => devtools.send('Input.dispatchTouchEvent', { type, touchPoints: at });
  await send('touchStart', from);
  if (dx || dy) await send('touchMove', { x: from.x + dx, y: from.y + dy });
  await send('touchEnd');
}

/** The most frames that a key, and a touch, took to make the picture differ from an idle twin's. */
async function answerFrames(page: Page, run: BotRun): Promise<[key: number, touch: number]> {
  const presses = run.keys.filter(([, , down]) => down);
  const [byKey, byTouch]: [number[], number[]] = [[], []];
  for (const [tick, name] of presses.filter((_, index) => PRESSES.includes(index))) {
    const [idle, idleState] = await twin(page, run, tick);
    const lag = (pictures: number[]): number =>
      pictures.findIndex((hash, frame) => hash !== idle[frame]) + 1 || Infinity;
    if (byKey.length === 0 && lag((await twin(page, run, tick))[0]) !== Infinity) {
      throw new Error(`${run.name} draws differently from run to run with no input.`);
    }
    const key = name.replace('letter:', '');
    byKey.push(lag((await twin(page, run, tick, () => page.keyboard.down(key)))[0]));
    await page.keyboard.up(key);
    for (const gesture of TOUCHES) {
      const [pictures, state] = await twin(page, run, tick, () => touch(page, gesture));
      // A touch that changes nothing, such as a tap on a taken square, has no answer to time.
      if (state === idleState || lag(pictures) === Infinity) continue;
      byTouch.push(lag(pictures));
      break;
    }
  }
  return [Math.max(...byKey), byTouch.length > 0 ? Math.max(...byTouch) : Infinity];
}

/** On the real clock, straight after Start Game, when sound is starting too. */
const firstKeyMs = (rig: Rig, run: BotRun): Promise<number> =>
  rig.visit({}, async (page) => {
    await openGame(page, run.url);
    await page.getByRole('button', { name: 'Start Game' }).click();
    await page.evaluate(() =>
      probe.wait(12).then(() => void (probe.pending = probe.keyToPicture())),
    );
    await page.keyboard.press(run.keys[0]?.[1].replace('letter:', '') ?? 'Space');
    return page.evaluate(() => probe.pending);
  });

export const input: Measure = async (rig, { runs, games }) => {
  const [keys, touches, real] = [new Map(), new Map(), new Map()];
  for (const id of games) {
    const run = await botRun(rig, id);
    const [key, finger] = await rig.visit({ viewport: SMALL, hasTouch: true }, async (page) => {
      await startRun(page, run);
      return answerFrames(page, run);
    });
    keys.set(id, [key]);
    touches.set(id, [finger]);
    const times: number[] = [];
    while (times.length < Math.ceil(runs / 2)) times.push(await firstKeyMs(rig, run));
    real.set(id, times);
  }
  return [
    { name: 'Key to changed pixels', unit: 'frames', limit: 2, ...worstOf(keys) },
    { name: 'Touch to changed pixels', unit: 'frames', limit: 2, ...worstOf(touches) },
    {
      name: 'First key to its frame, real clock',
      unit: 'ms',
      limit: 2 * FRAME_MS,
      ...worstOf(real),
    },
  ];
};
