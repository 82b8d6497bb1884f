import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { readPieces, stockExport } from '../export/built.ts';
import type { Driver } from './driver';
import { AREA, expectDrawn, waitFor } from './smoke';

const GAME = 'flappy-bird';
const FILE = path.resolve('.cache/engines/exported.html');
const START = `[...document.querySelectorAll('button')].find((b) => b.innerText === 'Start Game')`;
const FLAPS = `${AREA}.inspectRun().recording.log.input.length`;

/** Neither driver has a gamepad, so this one is a stand-in. It holds A from its third reading on. */
const HOLD_PAD = `(() => {
  let readings = 0;
  const buttons = () => Array.from({ length: 16 }, (_, n) => ({ pressed: n === 0 && readings > 2 }));
  navigator.getGamepads = () => (readings++, [{ index: 0, mapping: 'standard', axes: [0, 0], buttons: buttons() }]);
  dispatchEvent(new Event('gamepadconnected'));
})()`;

/** Opens the file and presses Start Game. Returns where that button was. */
async function start(driver: Driver): Promise<[x: number, y: number]> {
  await driver.goto(pathToFileURL(FILE).href);
  await waitFor(driver, 'the start panel', `${AREA}?.dataset.state === 'menu' && ${START}`);
  await driver.evaluate(
    `document.fonts.ready.then(() => Promise.all(document.getAnimations().map((a) => a.finish())))`,
  );
  const place = await driver.evaluate(
    `(({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round))(${START}.getBoundingClientRect())`,
  );
  await driver.press('Enter');
  await waitFor(driver, 'the game to start', `${AREA}.dataset.state === 'playing'`);
  return place as [number, number];
}

/** The frame fills the window, so that its button is where the file's was. */
async function playFramed(driver: Driver, html: string, button: [number, number]): Promise<void> {
  const outer = `<!doctype html><script>told = []; onmessage = ({ data }) => told.push(data.type)</script>
    <iframe sandbox="allow-scripts" src="/game" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`;
  const server = createServer(({ url }, response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(url === '/game' ? html : outer),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await driver.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    // Nothing in the frame can be looked at, so each press is made until it has its effect.
    await waitFor(driver, 'a start in the frame', `told.includes('start')`, () =>
      driver.tap(...button),
    );
    await waitFor(driver, 'a finish in the frame', `told.includes('finish')`, async () => {
      await driver.press(' ');
      await driver.evaluate('new Promise((resolve) => setTimeout(resolve, 3000))');
    });
  } finally {
    server.close().closeAllConnections();
  }
}

/** An exported game plays from disk by key, touch and gamepad, with no request, and in a sandboxed frame. */
export async function exportTest(driver: Driver, site: string): Promise<void> {
  const { player, games } = readPieces(site);
  const piece = games.get(GAME);
  if (!piece) throw new Error(`${site} has no ${GAME} to export.`);
  const html = stockExport(player, piece, GAME);
  mkdirSync(path.dirname(FILE), { recursive: true });
  writeFileSync(FILE, html);

  const button = await start(driver);
  await expectDrawn(driver);
  const inputs = {
    'a key': () => driver.press(' '),
    'a tap': () => driver.tap(...button),
    'a gamepad': () => driver.evaluate(HOLD_PAD),
  };
  for (const [name, flap] of Object.entries(inputs)) {
    await start(driver);
    await flap();
    await waitFor(driver, `a flap by ${name}`, `${FLAPS} > 0`);
  }
  await waitFor(driver, 'the result', `document.querySelector('dialog[open]')`);
  const fetched = await driver.evaluate(
    `performance.getEntriesByType('resource').map(({ name }) => name).filter((url) => !url.startsWith('data:')).join()`,
  );
  if (fetched) throw new Error(`The exported game asked for ${JSON.stringify(fetched)}.`);
  await playFramed(driver, html, button);
}
