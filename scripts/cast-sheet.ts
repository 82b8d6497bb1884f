// Saves a contact sheet of every game with its whole cast replaced: on Canvas, on WebGL, and its
// poster, portrait and first level. Ids on the command line narrow it to those games.
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Browser } from '@playwright/test';
import { buildLab, LAB_FOLDER, LAB_PAGE } from './build-lab';
import { CLAIM_GPU } from './claim-gpu';
import { CHROMIUM_ARGS, ensureChromium } from './find-chromium';
import { gameIds } from './game-folders';
import { readGoldens } from './goldens';

const WINDOW = { width: 520, height: 440 };
const STYLE = `body{margin:8px;display:grid;gap:14px;grid-template-columns:1fr 1fr;background:#15101f;color:#fff3dc;font:bold 18px sans-serif}
  section{display:grid;gap:4px;grid-template-columns:520px 520px 170px 170px;grid-template-rows:auto 215px 221px}
  img{width:100%;height:100%;object-fit:contain}.play{grid-row:2/4}.poster{grid-column:3/5}`;

interface Shot {
  readonly play: string;
  readonly poster: string;
  readonly portrait: string;
  readonly level?: string;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string', default: '.cache/sheets/cast.webp' } },
});
const ids = positionals.length > 0 ? positionals : gameIds();
const recordings = readGoldens().map(({ recording }) => recording);

/** The middle of each game's golden run in its last mode, since Deluxe has the largest cast. */
async function shoot(browser: Browser, webgl: boolean): Promise<Shot[]> {
  const page = await browser.newPage({ viewport: WINDOW });
  page.on('pageerror', (error) => console.error(error));
  if (webgl) await page.addInitScript(CLAIM_GPU);
  // Every request is answered from the folder, so the origin needs no server.
  await page.route('**/lab/**', (route) =>
    route.fulfill({ path: LAB_FOLDER + new URL(route.request().url()).pathname.slice(4) }),
  );
  await page.goto(`http://127.0.0.1${LAB_PAGE}`);
  const shots: Shot[] = [];
  for (const id of ids) {
    const recording = recordings.findLast(({ setup }) => setup.gameId === id);
    const face = await page.evaluate<Omit<Shot, 'play'>>(
      `lab.showRecast(${JSON.stringify(recording)})`,
    );
    const play = `data:image/png;base64,${(await page.screenshot()).toString('base64')}`;
    shots.push({ ...face, play });
  }
  await page.close();
  return shots;
}

await buildLab();
const browser = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_ARGS });
try {
  const [canvas, webgl] = [await shoot(browser, false), await shoot(browser, true)];
  const sections = canvas.map(
    ({ play, poster, portrait, level }, index) =>
      `<section><span>${ids[index]}: Canvas</span><span>WebGL</span><span class="poster">Poster, portrait and level</span>
      <img class="play" src="${play}"><img class="play" src="${webgl[index]?.play}"><img class="poster" src="${poster}">
      <img src="${portrait}">${level ? `<img src="${level}">` : ''}</section>`,
  );
  const page = await browser.newPage({
    viewport: { width: 2814, height: 100 },
    deviceScaleFactor: 0.66,
  });
  await page.setContent(`<style>${STYLE}</style>${sections.join('')}`);
  mkdirSync(path.dirname(values.out), { recursive: true });
  await page.screenshot({ path: values.out, fullPage: true, quality: 55 });
  console.log(values.out);
} finally {
  await browser.close();
}
