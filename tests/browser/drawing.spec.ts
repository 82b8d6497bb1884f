import { openScreen } from './support/screen';
import { expect, expectAccessible, SIZES, test } from './support/test';

const GARDENS = '/tune/snake?mode=deluxe&tab=levels';
const button = (page, name) => page.getByRole('button', { name, exact: true });
const nameBox = (page) => page.getByLabel('Level name');
const strip = (page) => page.getByRole('radiogroup', { name: 'Level' }).getByRole('radio');
const stones = (page) =>
  page
    .locator('[role=gridcell][aria-label*=": Stone"]')
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.match(/\d+/g).join()).join(' '));
const expectStones = (page, cells) => expect.poll(() => stones(page)).toBe(cells);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real input. `at` gives a cell's place on the page, also beyond the board. */
async function hands(page) {
  const devtools = await page.context().newCDPSession(page);
  const box = await page.getByRole('grid').boundingBox();
  const at = (row, column) => ({
    x: box.x + ((column - 0.5) * box.width) / 20,
    y: box.y + ((row - 0.5) * box.height) / 20,
  });
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
  const point = (type, place, more) =>
    devtools.send('Input.dispatchMouseEvent', {
      type: `mouse${type}`,
      button: 'left',
      clickCount: 1,
      ...place,
      ...more,
    });
  async function drag(places, more) {
    await point('Pressed', places[0], more);
    for (const place of places.slice(1)) await point('Moved', place, more);
    await point('Released', places.at(-1), more);
  }
  return { at, touch, point, drag };
}

test.use({ hasTouch: true, viewport: SIZES.tablet });

test('only the main button, one finger or the pen paints, and only on the board @slow', async ({
  page,
}) => {
  const screen = await openScreen(page, GARDENS);
  await button(page, 'Start from blank').click();
  await expect(strip(page)).toHaveCount(1);
  const { at, touch, drag } = await hands(page);
  const palm = { id: 0, ...at(17, 17), radiusX: 50, radiusY: 60 };

  await drag([at(2, 2), at(2, 4)], { button: 'middle' });
  await touch('Start', palm);
  await touch('End');
  await touch('Start', at(3, 3));
  await touch('Move', at(3, 6));
  await touch('Cancel');
  await touch('Start', { id: 0, ...at(5, 9) });
  await touch('Start', { id: 0, ...at(5, 9) }, { id: 1, ...at(5, 12) });
  await touch('Move', { id: 0, ...at(5, 6) }, { id: 1, ...at(5, 15) });
  await touch('End');
  await expectStones(page, '');

  await touch('Start', palm);
  await touch('Start', palm, { id: 1, ...at(3, 3) });
  await touch('Move', palm, { id: 1, ...at(3, 5) });
  await touch('End');
  await touch('Start', at(15, 15));
  await drag([at(5, 3), at(5, 4)], { pointerType: 'pen' });
  await touch('End');
  await drag([at(7, 2), at(7, -2), at(12, -2), at(12, 1)]);
  await expectStones(page, '3,3 3,4 3,5 5,3 5,4 7,1 7,2 12,1');

  for (let stroke = 0; stroke < 3; stroke++) await page.keyboard.press('Control+z');
  await button(page, 'Line').click();
  const again = await hands(page);
  await screen.stroke([again.at(8, 8), again.at(14, 3), again.at(10, 10)]);
  await expectStones(page, '8,8 9,9 10,10');
  await page.keyboard.press('Control+z');
  await page.getByRole('grid').focus();
  for (const key of 'r Space ArrowUp Escape Space ArrowUp ArrowUp ArrowLeft ArrowLeft Space'.split(
    ' ',
  )) {
    await page.keyboard.press(key);
  }
  await expectStones(page, '7,8 7,9 7,10 8,8 8,10 9,8 9,9 9,10');
  await expectAccessible(page);
});

test('a pending edit lands on its own level, and a moved level keeps the focus @slow', async ({
  page,
}) => {
  await openScreen(page, GARDENS);
  const { at, touch, point, drag } = await hands(page);
  await strip(page).last().click();
  const eighth = await stones(page);
  await button(page, 'Add level').click();
  await point('Pressed', at(2, 2));
  await page.keyboard.press('Control+z');
  await point('Moved', at(2, 4));
  await point('Released', at(2, 4));
  await expect(strip(page)).toHaveCount(8);
  await expectStones(page, eighth);

  await button(page, 'Redo').click();
  await expect(nameBox(page)).toHaveValue('Level 9');
  await nameBox(page).fill('Mine');
  await drag([at(3, 3), at(3, 4)]);
  await expectStones(page, '3,3 3,4');
  await expect(nameBox(page)).toHaveValue('Mine');
  await strip(page).nth(6).click();
  await page.getByRole('radio', { name: 'Values', exact: true }).click();
  await button(page, 'Undo').click();
  await expect(nameBox(page)).toHaveValue('Mine');
  await expectStones(page, '');

  const mine = (place) => page.getByRole('radio', { name: `${place}. Mine` });
  await mine(9).focus();
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Shift+ArrowRight');
  await expect(mine(8)).toBeFocused();
  await button(page, 'Move earlier').press('Enter');
  await expect(button(page, 'Move earlier')).toBeFocused();
  const [from, to] = [await middleOf(mine(7)), await middleOf(strip(page).nth(5))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 6 });
  await expect.poll(async () => (await middleOf(strip(page).nth(5))).x).toBeGreaterThan(to.x + 9);
  await page.mouse.up();
  await expect(mine(6)).toBeFocused();
  const next = await middleOf(strip(page).nth(6));
  await touch('Start', await middleOf(mine(6)));
  await expect(page.locator('[data-dragged]')).toBeVisible();
  await touch('Move', next);
  await expect.poll(async () => (await middleOf(strip(page).nth(6))).x).toBeLessThan(next.x - 9);
  await touch('End');
  await expect(mine(7)).toBeFocused();

  // Another tab removes the levels before it, while a stroke and a name are unfinished.
  const other = (await openScreen(await page.context().newPage(), page.url())).page;
  await point('Pressed', at(5, 5));
  await nameBox(page).fill('Ours');
  await button(other, 'Remove stock levels').click();
  await expect(strip(page)).toHaveCount(1);
  await point('Released', at(5, 5));
  await nameBox(page).press('Enter');
  await expect(nameBox(other)).toHaveValue('Ours');
  await expectStones(other, '5,5');
});

test('a scroll from any slider changes no value, and a tap or a drag does @slow', async ({
  page,
}) => {
  async function tryOut(screen, slider) {
    const before = await slider.inputValue();
    const swipe = async (right, down) => {
      await slider.scrollIntoViewIfNeeded();
      const { x, y } = await middleOf(slider);
      const steps = [0, 0.1, 0.2, 0.5, 1];
      await screen.stroke(steps.map((share) => ({ x: x + right * share, y: y + down * share })));
    };
    await swipe(0, -70);
    await swipe(45, -70);
    await expect(slider).toHaveValue(before);
    await swipe(-45, 4);
    await expect(slider).not.toHaveValue(before);
    const dragged = await slider.inputValue();
    const { x, y } = await middleOf(slider);
    await page.touchscreen.tap(x + 30, y);
    await expect(slider).not.toHaveValue(dragged);
  }
  const studio = await openScreen(page, '/tune/flappy-bird');
  await tryOut(studio, page.getByRole('slider', { name: 'Bird: Gravity' }));
  await page.goto('/games/flappy-bird');
  await studio.ready();
  await page
    .getByRole('button', { name: /Controls/ })
    .first()
    .click();
  await tryOut(studio, page.getByRole('slider', { name: 'Game speed' }));
});
