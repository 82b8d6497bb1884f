import { readFileSync } from 'node:fs';
import { openScreen } from './support/screen';
import { expect, expectAccessible, SIZES, test } from './support/test';

/** An EXIF segment that says “turn me a quarter to the right”. */
const TURNED = 'ffe100224578696600004d4d002a000000080001011200030000000100060000' + '00000000';

/** Stored with red on the left and blue on the right, so that upright it has red on top. */
async function turnedPhoto(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1600 });
    const pen = canvas.getContext('2d');
    for (const [half, color] of ['#f00', '#00f'].entries()) {
      pen.fillStyle = color;
      pen.fillRect(half * 1200, 0, 1200, 1600);
    }
    return canvas.toDataURL('image/jpeg');
  });
  const plain = Buffer.from(url.split(',')[1], 'base64');
  return Buffer.concat([plain.subarray(0, 2), Buffer.from(TURNED, 'hex'), plain.subarray(2)]);
}

/** Its addresses are the test server's own. Only a green bar, 2 by 1, may come of it. */
const hostileSvg = (site) => `<svg viewBox="0 0 40 40" onload="console.error('ran')">
  <script>console.error('ran'); fetch('${site}/leak')</script>
  <style>@import url(${site}/leak.css); rect { fill: #0f0 }</style>
  <use href="${site}/leak.svg#a"/><image href="${site}/leak.png" width="0" height="0"/>
  <rect x="10" y="10" width="20" height="10"/></svg>`;

/** A stored picture's size, and which of red, green and blue leads near its top and its bottom. */
const inspect = (page, { data }) =>
  page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
    );
    const pen = new OffscreenCanvas(1, 8).getContext('2d');
    pen.drawImage(image, 0, 0, 1, 8);
    const colors = [1, 6].map((y) => {
      const levels = Array.from(pen.getImageData(0, y, 1, 1).data).slice(0, 3);
      return ['red', 'green', 'blue'][levels.indexOf(Math.max(...levels))];
    });
    return { width: image.width, height: image.height, colors };
  }, data);

test.use({ hasTouch: true, viewport: SIZES.tablet });

test('a look is drawn, imported and heard by touch, live in the game @slow', async ({
  page,
  baseURL,
}) => {
  const leaks = [];
  page.on('request', (request) => /^http.*leak/.test(request.url()) && leaks.push(request.url()));
  await page.addInitScript(() => {
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.heard.push(this.buffer.duration);
    };
  });
  const screen = await openScreen(page, '/tune/space-invaders?tab=look&seed=look');
  const tab = page.getByRole('region', { name: 'Look', exact: true });
  const press = (name) => screen.press(name, tab);
  const choose = (name) => tab.getByRole('radio', { name, exact: true }).tap();
  const give = (name, buffer) =>
    tab.getByLabel('Picture file').setInputFiles({ name, buffer, mimeType: 'image/png' });
  /** How many of the game's pixels have a colour. */
  async function pixelsIn(color) {
    await screen.ticks(1);
    return screen.area.locator('canvas').evaluate((canvas, wanted) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const isIt = (at) => wanted.every((level, part) => Math.abs(data[at + part] - level) < 4);
      return data.filter((_, at) => at % 4 === 0 && isIt(at)).length;
    }, color);
  }
  const BROWN = [0x8a, 0x54, 0x31];
  await screen.start();
  await expect(tab.getByRole('group', { name: 'Cast' }).getByRole('button').first()).toBeVisible();
  await expectAccessible(page);

  await press('Ship');
  await choose('Draw');
  await choose('Brown');
  await press('Rectangle');
  const box = await tab.getByRole('grid').boundingBox();
  const at = (x, y) => ({ x: box.x + box.width * x, y: box.y + box.height * y });
  expect(await pixelsIn(BROWN)).toBeLessThan(10);
  // The tap after a quick stroke must count.
  await screen.flick([at(0.1, 0.1), at(0.5, 0.5), at(0.9, 0.9)]);
  const fill = tab.getByRole('button', { name: 'Fill' });
  await fill.tap();
  await expect(fill).toHaveAttribute('aria-pressed', 'true');
  await screen.stroke([at(0.5, 0.5)]);
  await expect.poll(() => pixelsIn(BROWN)).toBeGreaterThan(80);
  await screen.expectState('playing');
  await expect(tab.getByRole('grid').locator('+ g [data-hit-box]')).toBeVisible();

  await choose('Import');
  const photo = await turnedPhoto(page);
  await give('notes.png', Buffer.from('Dear diary'));
  await expect(tab.getByRole('alert')).toContainText('not a picture');
  await give('cut.jpg', photo.subarray(0, photo.length / 2));
  await expect(tab.getByRole('alert')).toContainText('damaged');
  await press('Done');

  await press('Front alien');
  await choose('Import');
  await give('photo.jpg', photo);
  const frame = tab.getByRole('slider', { name: 'Part of the picture' });
  await expect(frame).toHaveAttribute('aria-valuetext', '50% across, 50% down');
  const { x, y, width, height } = await frame.boundingBox();
  await screen.stroke([0.5, 0.3, 0.1].map((down) => ({ x: x + width / 2, y: y + height * down })));
  await expect(frame).not.toHaveAttribute('aria-valuetext', /50% down/);
  await screen.press('Undo');
  await press('Done');

  await press('Back alien');
  await page.evaluate((svg) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([svg], 'logo.svg'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, hostileSvg(baseURL));
  await expect.poll(() => pixelsIn([0, 255, 0])).toBeGreaterThan(80);
  await press('Done');

  await press('Ship fires');
  await page.evaluate(() => (window.heard = []));
  await press('Boom');
  const heard = () => page.evaluate(() => window.heard.map((seconds) => seconds.toFixed(1)));
  await expect.poll(heard).toContain('0.6');
  await press('New take');

  await page.getByRole('radio', { name: 'Share', exact: true }).tap();
  const download = page.waitForEvent('download');
  await screen.press('Export JSON');
  const { pictures, sounds } = JSON.parse(readFileSync(await (await download).path(), 'utf8')).look;
  expect(sounds).toEqual({ fire: { preset: 'boom', pitch: 0, length: 100, take: 1 } });
  expect(pictures.ship.rows[8]).toBe('.ffffffffffffff.');
  expect(await inspect(page, pictures['front-alien'])).toMatchObject({
    width: 128,
    colors: ['red', 'blue'],
  });
  expect(Buffer.from(pictures['front-alien'].data, 'base64').includes('Exif')).toBe(false);
  expect(await inspect(page, pictures['back-alien'])).toEqual({
    width: 128,
    height: 64,
    colors: ['green', 'green'],
  });
  expect(leaks).toEqual([]);

  await page.reload();
  await screen.ready();
  await expect.poll(() => pixelsIn(BROWN)).toBeGreaterThan(40);
});
