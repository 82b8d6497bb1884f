import { setTimeout as sleep } from 'node:timers/promises';
import { PRERENDERED } from '#lib/prerendered.ts';
import { encodeReplay } from '#runs/replay/codec.ts';
import type { Golden } from '../goldens';
import type { Driver } from './driver';

const PATIENCE_MS = 60_000;
/** An empty game area has one colour. Any game's art, with its soft edges, has hundreds. */
const FEWEST_COLOURS = 50;

export const AREA = `document.querySelector('[role=application]')`;

/** Calls `meanwhile` between looks. */
export async function waitFor(
  driver: Driver,
  what: string,
  expression: string,
  meanwhile?: () => Promise<unknown>,
): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await driver.evaluate(`Boolean(${expression})`))) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await meanwhile?.();
    await sleep(200);
  }
}

/** Counts from a screenshot, since that is what reached the screen. The browser decodes it. */
async function coloursOnCanvas(driver: Driver): Promise<number> {
  const count = await driver.evaluate(`(async () => {
    const picture = new Image();
    picture.src = 'data:image/png;base64,${await driver.screenshot()}';
    await picture.decode();
    const { x, y, width, height } = ${AREA}.querySelector('canvas').getBoundingClientRect();
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    pen.drawImage(picture, -x, -y, picture.width / devicePixelRatio, picture.height / devicePixelRatio);
    const middle = pen.getImageData(width * 0.1, height * 0.1, width * 0.8, height * 0.8);
    return new Set(new Uint32Array(middle.data.buffer)).size;
  })()`);
  return Number(count);
}

export async function expectDrawn(driver: Driver): Promise<void> {
  const colours = await coloursOnCanvas(driver);
  if (colours < FEWEST_COLOURS) throw new Error(`The game is not drawn: ${colours} colours.`);
}

/** React names an id in prerendered markup `_R_…`, and one that it made in the browser `_r_…`. */
async function expectHydrated(driver: Driver, url: string): Promise<void> {
  await driver.goto(url);
  await waitFor(driver, `the app at ${url}`, `!document.querySelector('[${PRERENDERED}]')`);
  const kept = await driver.evaluate(`Boolean(document.querySelector('main [id^=_R_]'))`);
  if (!kept) throw new Error(`${url} was not hydrated.`);
}

/** Pages are hydrated, a game starts from its menu, and a replay link is verified, played and drawn. */
export async function smokeTest(driver: Driver, origin: string, golden: Golden): Promise<void> {
  const { recording, score } = golden;
  for (const route of ['', 'games', 'auth', 'leaderboard', `games/${recording.setup.gameId}`]) {
    await expectHydrated(driver, `${origin}/${route}`);
  }
  await waitFor(driver, 'the menu', `${AREA}?.dataset.state === 'menu'`);
  await driver.evaluate(
    `[...document.querySelectorAll('button')].find((b) => b.innerText === 'Start Game').click()`,
  );
  await waitFor(driver, 'the game to start', `${AREA}.dataset.state !== 'menu'`);

  await driver.goto(`${origin}/replay#${encodeReplay({ recording, score })}`);
  await waitFor(driver, 'Verified', `document.querySelector('[data-state=verified]')`);
  await waitFor(driver, 'the replay to play', `${AREA}.inspectRun().recording.ticks > 30`);
  await expectDrawn(driver);
}
