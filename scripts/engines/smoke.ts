import { setTimeout as sleep } from 'node:timers/promises';
import { encodeReplay } from '../../src/runs/format/codec';
import type { Golden } from '../goldens';
import type { Driver } from './driver';

const PATIENCE_MS = 60_000;
/** An empty game area has one colour. Any game's art, with its soft edges, has hundreds. */
const FEWEST_COLOURS = 50;

const AREA = `document.querySelector('[role=application]')`;

async function waitFor(driver: Driver, what: string, expression: string): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await driver.evaluate(`Boolean(${expression})`))) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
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

/** Home starts, a game starts from its menu, and a replay link is verified, played and drawn. */
export async function smokeTest(driver: Driver, origin: string, golden: Golden): Promise<void> {
  const { recording, score } = golden;
  await driver.goto(origin);
  await waitFor(driver, 'Home', `document.body.innerText.includes('Featured Games')`);

  await driver.goto(`${origin}/games/${recording.setup.gameId}`);
  await waitFor(driver, 'the menu', `${AREA}?.dataset.state === 'menu'`);
  await driver.evaluate(
    `[...document.querySelectorAll('button')].find((b) => b.innerText === 'Start Game').click()`,
  );
  await waitFor(driver, 'the game to start', `${AREA}.dataset.state !== 'menu'`);

  await driver.goto(`${origin}/replay#${encodeReplay({ recording, score })}`);
  await waitFor(driver, 'Verified', `document.querySelector('[data-state=verified]')`);
  await waitFor(driver, 'the replay to play', `${AREA}.inspectRun().recording.ticks > 30`);
  const colours = await coloursOnCanvas(driver);
  if (colours < FEWEST_COLOURS) throw new Error(`The game is not drawn: ${colours} colours.`);
}
