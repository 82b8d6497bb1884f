import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { readPieces, stockExport } from '../../scripts/export/built';
import { download } from './support/export';
import { test } from './support/hosts';
import { openScreen } from './support/screen';
import { expect, expectAccessible, test as plainTest } from './support/test';

const NAME = '</script><!-- $& <b>Hop';
/** One green pixel. */
const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNg+M/wHwAEAQH/cetH5QAAAABJRU5ErkJggg==';
const VARIANT = {
  game: 'flappy-bird',
  name: NAME,
  author: '</title>',
  values: { gravity: 0.4 },
  look: {
    pictures: {
      bird: { kind: 'character', game: 'snake', member: 'head' },
      pipe: { kind: 'drawing', rows: ['45', '6.'] },
      background: { kind: 'image', data: PNG },
    },
    sounds: { flap: { preset: 'boing' } },
  },
};

/** A touch screen with no network. `slips` gathers every error, and every request but for the file. */
async function offlinePage(browser) {
  const viewport = { width: 800, height: 600 };
  const context = await browser.newContext({ offline: true, hasTouch: true, viewport });
  const slips = [];
  context.on('console', (message) => message.type() === 'error' && slips.push(message.text()));
  context.on('weberror', (error) => slips.push(error.error().stack));
  context.on('request', (request) => {
    if (!/^(data:|file:.*\.html$)/.test(request.url())) slips.push(request.url());
  });
  return { page: await context.newPage(), slips };
}

/** Serves a page that frames the file from a second origin, as itch.io does. */
async function serveFramed(html) {
  const listen = async (text) => {
    const server = createServer((_, response) =>
      response.writeHead(200, { 'Content-Type': 'text/html' }).end(text),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return { server, url: `http://127.0.0.1:${server.address().port}/` };
  };
  const game = await listen(html);
  const outer =
    await listen(`<!doctype html><script>told = []; onmessage = ({ data }) => told.push(data.type)</script>
    <iframe sandbox="allow-scripts" src="${game.url}" width="480" height="480"></iframe>`);
  const stop = () => [game, outer].forEach(({ server }) => server.close().closeAllConnections());
  return { url: outer.url, stop };
}

test('an exported game plays from disk and in a sandbox, and comes back whole @slow', async ({
  page,
  browser,
}) => {
  const at = (name) => test.info().outputPath(name);
  await openScreen(page, 'tune/flappy-bird?tab=share');
  const name = page.getByLabel('Name', { exact: true });
  const buffer = Buffer.from(JSON.stringify(VARIANT));
  await page
    .getByLabel('Tuning file')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
  await expect(name).toHaveValue(NAME);
  const json = await download(page, 'Export JSON', at('before.json'));
  const file = await download(page, 'Export game', at('hop.html'));
  expect(file.name).toBe('script-b-hop.html');
  await name.fill('Other');
  const other = await download(page, 'Export game', at('other.html'));
  const html = readFileSync(file.path, 'utf8');

  await test.step('from disk, by keys, touch and gamepad', async () => {
    const { page: disk, slips } = await offlinePage(browser);
    const screen = await openScreen(disk, file.url);
    await expect(disk).toHaveTitle(NAME);
    await expect(disk.getByRole('heading', { level: 1 })).toHaveText(NAME);
    expect(
      await disk.evaluate(async () => (await document.fonts.load('1em "Lilita One"')).length),
    ).toBe(1);
    await screen.press('Licences');
    await expect(disk.getByRole('dialog')).toContainText(/MIT License.*phaser.*Open Font License/s);
    await expectAccessible(disk);
    await screen.press('Close');

    await disk.evaluate(() => {
      const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
      window.pad = { index: 0, mapping: 'standard', axes: [0, 0], buttons };
      navigator.getGamepads = () => [window.pad];
      dispatchEvent(new Event('gamepadconnected'));
    });
    await screen.start();
    const flaps = [
      () => disk.keyboard.press('Space'),
      () => screen.tap({ x: 200, y: 300 }),
      () => disk.evaluate(() => (window.pad.buttons[0].pressed = true)),
    ];
    for (const [before, flap] of flaps.entries()) {
      await flap();
      await screen.ticks(18);
      const { log, setup } = (await screen.inspect()).recording;
      expect(log.input.filter(([, , value]) => value === 1)).toHaveLength(before + 1);
      expect(setup.tuning.gravity).toBe(0.4);
    }
    // The surround is made of the look's pictures.
    await expect(disk.locator('[data-surround] img')).toHaveAttribute('src', /iVBORw0KGgo/);
    await screen.waitForFinish();

    const bests = () =>
      disk.evaluate(() => Object.keys(JSON.parse(localStorage.gamebar_player).bests));
    expect(await bests()).toHaveLength(1);
    await disk.goto(other.url);
    await screen.ready();
    await screen.start();
    await disk.keyboard.press('Space');
    await screen.waitForFinish();
    expect(await bests()).toHaveLength(2);
    expect(slips).toEqual([]);
    await disk.context().close();
  });

  await test.step('in a sandboxed frame on another origin', async () => {
    const { page: outer, slips } = await offlinePage(browser);
    const { url, stop } = await serveFramed(html);
    try {
      await outer.context().setOffline(false);
      await outer.goto(url);
      const frame = outer.frameLocator('iframe');
      await frame.getByRole('button', { name: 'Start Game' }).click();
      await expect(frame.getByRole('application')).toHaveAttribute('data-state', 'playing');
      await outer.keyboard.press('Space');
      await expect(frame.getByRole('dialog', { name: 'Game Complete!' })).toBeVisible();
      await expect.poll(() => outer.evaluate(() => window.told)).toEqual(['start', 'finish']);
      // A frame may refuse to keep the screen awake, which the browser logs.
      const others = slips.filter((slip) => !slip.includes('screen-wake-lock'));
      expect(others).toEqual([url, outer.frames()[1].url()]);
    } finally {
      await outer.context().close();
      stop();
    }
  });

  await test.step('into the studio of another game', async () => {
    await openScreen(page, 'tune/snake?mode=deluxe&tab=share');
    writeFileSync(at('saved-again.html'), `\uFEFF${html.replaceAll('\n', '\r\n')}`);
    await page.getByLabel('Tuning file').setInputFiles(at('saved-again.html'));
    await expect(name).toHaveValue(NAME);
    await expect(page.getByRole('button', { name: 'Open Other', exact: true })).toBeVisible();
    const back = await download(page, 'Export JSON', at('after.json'));
    expect(readFileSync(back.path, 'utf8')).toBe(readFileSync(json.path, 'utf8'));
  });
});

plainTest(
  'every game starts from its file, which names no other game @slow',
  async ({ browser }) => {
    const { player, games } = readPieces('dist');
    const { page, slips } = await offlinePage(browser);
    const descriptionOf = (id) =>
      /description:\s*'([^'\\]+)/.exec(readFileSync(`scenes/${id}/game.ts`, 'utf8'))[1];
    const ids = [...games.keys()];
    expect(ids).toContain('snake');
    for (const [id, piece] of games) {
      const html = stockExport(player, piece, id);
      expect(ids.filter((one) => html.includes(descriptionOf(one)))).toEqual([id]);
      const path = plainTest.info().outputPath(`${id}.html`);
      writeFileSync(path, html);
      await page.goto(pathToFileURL(path).href);
      await page.getByRole('button', { name: 'Start Game' }).click();
      await expect(page.getByRole('application')).toHaveAttribute('data-state', 'playing');
      await expect(page.locator('[data-surround] img')).toBeVisible();
    }
    expect(slips).toEqual([]);
    await page.context().close();
  },
);
