// Saves a contact sheet of the built site's games in play, for each of four window shapes.
import { mkdirSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { createServer } from '../server/create-server';
import { CHROMIUM_ARGS, ensureChromium } from './find-chromium';
import { gameIds } from './game-folders';

const WINDOWS = [
  { width: 1180, height: 820, columns: 3 },
  { width: 820, height: 1180, columns: 5 },
  { width: 844, height: 390, columns: 3 },
  { width: 1366, height: 768, columns: 3 },
];
const SHEET_WIDTH = 1980;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string', default: '.cache/sheets' },
    mouse: { type: 'boolean', default: false },
  },
});

const server = createServer('dist');
await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const browser = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_ARGS });
try {
  const page = await browser.newPage({ hasTouch: !values.mouse, serviceWorkers: 'block' });
  page.on('pageerror', (error) => console.error(error));
  const sheets = WINDOWS.map((shape) => ({ ...shape, pictures: '' }));
  for (const id of positionals.length > 0 ? positionals : gameIds()) {
    await page.goto(`${origin}/games/${id}?preview=1&seed=sheets`);
    await page.locator('[data-surround] img').waitFor();
    await page.getByRole('button', { name: 'Start Game' }).click();
    for (const sheet of sheets) {
      await page.setViewportSize({ width: sheet.width, height: sheet.height });
      // For the sprites to be painted at the new size.
      await page.waitForTimeout(250);
      const shot = await page.screenshot({ type: 'jpeg', quality: 90 });
      sheet.pictures += `<img src="data:image/jpeg;base64,${shot.toString('base64')}">`;
    }
  }
  mkdirSync(values.out, { recursive: true });
  await page.goto('about:blank');
  await page.setViewportSize({ width: SHEET_WIDTH, height: 100 });
  for (const { width, height, columns, pictures } of sheets) {
    await page.setContent(
      `<style>body{margin:0;display:grid;gap:6px;grid-template-columns:repeat(${columns},1fr)}img{width:100%}</style>${pictures}`,
    );
    const path = `${values.out}/${width}x${height}.png`;
    await page.screenshot({ path, fullPage: true });
    console.log(path);
  }
} finally {
  await browser.close();
  server.close().closeAllConnections();
}
