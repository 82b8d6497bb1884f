import jsQR from 'jsqr';
import { openScreen } from './support/screen';
import { expect, expectAccessible, test } from './support/test';

/** What an independent decoder reads in a screenshot. The browser unpacks the PNG. */
async function scan(page, part) {
  const png = (await part.screenshot()).toString('base64');
  const { width, height, greys } = await page.evaluate(async (data) => {
    const picture = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
    await picture.decode();
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
    pen.drawImage(picture, 0, 0);
    const pixels = pen.getImageData(0, 0, picture.width, picture.height).data;
    const green = pixels.filter((_, index) => index % 4 === 1);
    const text = Array.from(green, (value) => String.fromCharCode(value)).join('');
    return { width: picture.width, height: picture.height, greys: btoa(text) };
  }, png);
  const bytes = Buffer.from(greys, 'base64');
  const pixels = new Uint8ClampedArray(bytes.length * 4).map((_, index) => bytes[index >> 2]);
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' });

test('a shared link has a QR code that scans, up to the limit @slow', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  const screen = await openScreen(page, '/games/snake?mode=deluxe&seed=a%22b');
  const dialog = page.getByRole('dialog', { name: 'Share', exact: true });
  const large = page.getByRole('dialog', { name: 'QR code', exact: true });
  const code = dialog.getByRole('img', { name: 'QR code of the link', exact: true });
  const field = dialog.getByLabel('Link', { exact: true });
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  expect(scripts.filter((url) => /QrCode/.test(url))).toEqual([]);

  await screen.press('Share');
  await expect(dialog).toContainText('Link copied.');
  await expect(dialog).toContainText('--host');
  const short = await copied();
  expect(short).toMatch(/\/games\/snake\/?\?mode=deluxe&seed=a%22b$/);
  await expect(code).toBeVisible();
  expect(scripts.filter((url) => /QrCode/.test(url))).toHaveLength(1);
  expect(await scan(page, dialog)).toBe(short);
  await expectAccessible(page);

  await screen.press('Embed');
  await screen.press('Copy Code');
  await expect(page.getByText('Code copied.')).toBeVisible();
  expect(await copied()).toMatch(/^<iframe src="\S+\/embed\/snake\/\?mode=deluxe&amp;seed=a%22b" /);
  await page.keyboard.press('Escape');

  /** Shares the address again, with a fragment that brings the link to this length. */
  async function shareOfLength(length) {
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
    const noise = Array.from({ length }, (_, n) => ((n * n * 2654435761) % 997).toString(36));
    const hash = `#${noise.join('')}`.slice(0, length - short.length);
    await page.evaluate((end) => (location.hash = end), hash);
    await screen.press('Share');
    await expect(field).toHaveValue(short + hash);
    return short + hash;
  }

  await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' });
  const longest = await shareOfLength(2953);
  await expect(code).toBeInViewport({ ratio: 1 });
  expect(await scan(page, code)).toBe(longest);
  for (const leave of [() => page.keyboard.press('Escape'), () => large.click()]) {
    await screen.press('Enlarge');
    expect((await large.getByRole('img').boundingBox()).height).toBe(page.viewportSize().height);
    expect(await scan(page, large.getByRole('img'))).toBe(longest);
    await leave();
    await expect(large).toBeHidden();
    await expect(dialog).toBeVisible();
  }

  await shareOfLength(2954);
  await expect(dialog).toContainText('too long for a QR code');
  await expect(code).toBeHidden();
});
