import { layoutOf } from '../../scenes/memory-cards/layout';
import { openScreen } from './support/screen';
import { expect, expectAccessible, SIZES, test } from './support/test';

const PAIRS = [
  ['7 × 8', '56'],
  ['112 ÷ 2', '56'],
  ['3:15', 'quarter past three'],
  ['dog', 'Hund'],
  ['Schmetterling', 'Donaudampfschifffahrtskapitän'],
  ['An animal that eats only plant', 'WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW'],
  ['Ångström ÉÎÕ ẪỆ', 'ηλεκτροεγκεφαλογράφημα'],
  ['достопримечательность', 'Как тебя зовут?'],
  ['今日はとても良い天気ですね。', '안녕하세요 반갑습니다'],
  ['מה שלומך היום?', 'كيف حالك اليوم يا صديقي؟'],
  ['👨‍👩‍👧', '🍎🍎🍎🍎🍎🍎🍎'],
  ['<img src=x>', '123456789012345678901234567890'],
];

/** Notes where the ink of each text lands on the game's canvas, and the size of its font. */
function watchTexts() {
  const pen = CanvasRenderingContext2D.prototype;
  const [fillText, drawImage] = ['fillText', 'drawImage'].map((name) => pen[name]);
  const sizes = new WeakMap();
  window.inks = [];
  pen.fillText = function (...given) {
    sizes.set(this.canvas, Number(/([\d.]+)px/.exec(this.font)[1]));
    fillText.apply(this, given);
  };
  pen.drawImage = function (source, ...given) {
    drawImage.call(this, source, ...given);
    if (!window.isMeasuring || !sizes.has(source)) return;
    const { width, height } = source;
    const { data } = source.getContext('2d').getImageData(0, 0, width, height);
    const inked = [...Array(width * height).keys()].filter((at) => data[at * 4 + 3] > 64);
    const [xs, ys] = [inked.map((at) => at % width), inked.map((at) => Math.floor(at / width))];
    const ends = [Math.min, Math.max].map((end) => [end(...xs), end(...ys)]);
    const [x, y, across, down] = given.slice(-4);
    const [from, to] = ends.map(([left, top]) =>
      this.getTransform()
        .transformPoint({ x: x + (left * across) / width, y: y + (top * down) / height })
        .toJSON(),
    );
    const isCut = ends[0].includes(0) || ends[1][0] === width - 1 || ends[1][1] === height - 1;
    window.inks.push({ from, to, isCut, size: sizes.get(source), canvas: this.canvas.width });
  };
}

test.use({
  permissions: ['clipboard-read', 'clipboard-write'],
  hasTouch: true,
  viewport: SIZES.tablet,
});

test('a pasted deck with a picture becomes a link, where every text fits its card @slow', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.share);
  const studio = await openScreen(page, '/tune/memory-cards?tab=levels&mode=deluxe&seed=deck');
  const box = page.getByRole('textbox', { name: 'Pairs' });
  const lines = PAIRS.map((pair) => pair.join(' = ').replace('dog', 'puppy'));
  await box.fill(['Front = Back', ...lines].join('\n'));
  await expect(page.getByText('12 pairs to play.')).toBeVisible();
  await expect(page.getByLabel('Row 1 is a heading', { exact: true })).toBeChecked();
  await expectAccessible(page);
  await studio.press('Confirm the list');

  await studio.press('Picture for “puppy”');
  await page.getByRole('radio', { name: 'Emoji', exact: true }).tap();
  await studio.press('🐶');
  await studio.press('Done');
  const cell = page.getByLabel('Row 5, column 1', { exact: true });
  await cell.fill('dog');
  await cell.press('Enter');
  const picture = page.getByRole('button', { name: 'Picture for “dog”' }).locator('img');
  await expect(picture).toBeVisible();
  await box.fill('one = eins\ntwo = zwei');
  await studio.press('Undo');
  await expect(picture).toBeVisible();

  await page.getByRole('radio', { name: 'Share', exact: true }).tap();
  await page.getByLabel('Name', { exact: true }).fill('Mixed bag');
  await studio.press('Share link');
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const phone = await browser.newContext({
    baseURL,
    serviceWorkers: 'block',
    hasTouch: true,
    viewport: SIZES.phone,
    deviceScaleFactor: 2,
  });
  await phone.addInitScript(watchTexts);
  const friend = await openScreen(await phone.newPage(), link);
  await friend.start();
  const { state, recording } = await friend.inspect();
  expect(recording.setup.levels).toEqual({ pairs: PAIRS });
  const { cells, field } = layoutOf(recording.setup.tuning, recording.setup.options, PAIRS);
  const left = [...state.cards];
  for (const text of PAIRS.flat()) {
    const card = left.indexOf(text);
    left[card] = undefined;
    await friend.tap({ x: cells[card].x + 60, y: cells[card].y + 60 });
    await friend.ticks(1);
  }
  // Until the last card has come down from its winning hop.
  await friend.ticks(80);
  await friend.page.evaluate(() => (window.isMeasuring = true));
  await friend.ticks(1);
  const inks = await friend.page.evaluate(() => ((window.isMeasuring = false), window.inks));

  const cardsWithText = new Set();
  for (const { from, to, isCut, size, canvas } of inks) {
    const [start, end] = [from, to].map(({ x, y }) => ({
      x: (x * field.width) / canvas,
      y: (y * field.width) / canvas,
    }));
    // The clock is above the cards.
    if (end.y < cells[0].y) continue;
    // A card's face is 104 wide and high, 2 above the middle of its cell.
    const card = cells.findIndex(
      ({ x, y }) => start.x > x + 8 && end.x < x + 112 && start.y > y + 6 && end.y < y + 110,
    );
    const text = state.cards[card];
    expect({ text, isCut }).toEqual({ text: expect.any(String), isCut: false });
    expect(size, text).toBeGreaterThanOrEqual(text.startsWith('WW') ? 14 : 16);
    cardsWithText.add(card);
  }
  expect(state.cards.filter((_, card) => !cardsWithText.has(card))).toEqual(['dog']);
  await friend.waitForFinish();
  await expect(friend.dialog).toContainText('You win!');
  await phone.close();
});
