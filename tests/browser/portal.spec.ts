import { expect, expectAccessible, SIZES, test } from './support/test';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const nav = (page) => page.getByRole('navigation', { name: 'Main' });
const librarySearch = (page) => page.getByRole('searchbox', { name: 'Search the library' });

/** Everything that sticks out sideways, or that is too small for a finger. */
function layoutFaults(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    const small = [...document.querySelectorAll('a, button, input, select')].filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility() && Math.min(width, height) < 47.9;
    });
    const overflow = scrollWidth > clientWidth ? [`The page is ${scrollWidth} px wide`] : [];
    return [...overflow, ...small.map((control) => control.outerHTML)];
  });
}

test('a visitor goes from Home through the library to a game, and back', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Start Playing' }).click();
  await page.getByLabel('Sort by').selectOption('A-Z');
  await page.getByRole('button', { name: 'Arcade & Action' }).click();
  await page.reload();
  await expect(page.getByRole('main').getByRole('status')).toContainText('in Arcade & Action');

  const card = page.getByRole('article').last();
  const target = await card.getByRole('link', { name: 'Play Now' }).getAttribute('href');
  await card.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(0);
  // On the art, not the button: the whole card is the link.
  await card.click({ position: { x: 100, y: 100 } });
  await expect(page).toHaveURL(target);
  await expect(heading(page, 'Game Library')).toBeHidden();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);

  await page.goBack();
  await expect(page.getByLabel('Sort by')).toHaveValue('alphabetical');
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
});

test('search starts in the navigation bar and is edited in the library', async ({ page }) => {
  await page.goto('/');
  await nav(page).getByRole('searchbox').fill('se');
  await page.keyboard.press('Enter');
  await expect(librarySearch(page)).toHaveValue('se');

  // Typing in the middle shows up a caret that jumps to the end.
  await librarySearch(page).press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('nak');
  await expect(page).toHaveURL('/games?q=snake');
  await expect(page.getByRole('article', { name: 'Snake' })).toBeVisible();
});

test('Home loads without shifting, even when its font and art are late', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/\.(svg|woff2)$/, (route) => held.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.getByRole('link', { name: 'Start Playing' })).toBeVisible();
  const twoFrames = () =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  await page.evaluate(twoFrames);
  release();
  await page.waitForLoadState();
  await page.evaluate(() => document.fonts.ready);
  await page.evaluate(twoFrames);
  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
  expect(shift).toBeLessThan(0.02);
});

test('a favourite saved in one tab appears in the other', async ({ page, context }) => {
  await page.goto('/games?q=snake');
  await expect(page.getByRole('article', { name: 'Snake' })).toBeVisible();
  const other = await context.newPage();
  await other.goto('/nowhere');
  await other.evaluate(() =>
    localStorage.setItem('gamebar_device', '{"version":1,"favourites":["snake"]}'),
  );
  await expect(page.getByRole('img', { name: 'Favourite' })).toBeVisible();
});

test('with site data blocked, the portal works and says so once @slow', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto('/games?q=snake');
  const notice = page.getByText('Progress is not saved');
  await expect(notice).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Dismiss' }).click();
  await nav(page).getByRole('link', { name: 'Home' }).click();
  await expect(heading(page, 'Featured Games')).toBeVisible();
  await expect(notice).toBeHidden();
});

test('beside a game, a notice keeps to the navigation bar and off its links @slow', async ({
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem('gamebar_device', '{"version":999}'));
  await page.goto('/games/snake');
  await expect(page.getByRole('application')).toBeVisible();
  const notices = page.getByRole('region', { name: 'Notices' });
  await expect(notices).toContainText('newer GameBAR');
  for (const size of [SIZES.phone, SIZES.tablet]) {
    await page.setViewportSize(size);
    const { y, height } = await notices.boundingBox();
    expect(y + height).toBeLessThanOrEqual((await page.getByRole('main').boundingBox()).y);
  }
  const lastLink = await nav(page).getByRole('listitem').last().boundingBox();
  expect((await notices.boundingBox()).x).toBeGreaterThan(lastLink.x + lastLink.width);
});

test.describe('a page whose chunk is missing', () => {
  test.use({ expectedErrors: /Failed to load resource|LibraryPage/ });

  test('gets one reload, then a message with Retry @slow', async ({ page }) => {
    let loads = 0;
    page.on('request', (request) => request.isNavigationRequest() && loads++);
    await page.route('**/LibraryPage-*.js', (route) => route.fulfill({ status: 404 }));
    await page.goto('/');
    await page.getByRole('link', { name: 'Start Playing' }).click();
    await expect(heading(page, 'This page did not load')).toBeVisible();
    expect(loads).toBe(2);
    await expectAccessible(page);

    await nav(page).getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: 'View All' }).click();
    await expect(heading(page, 'This page did not load')).toBeVisible();
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(heading(page, 'Game Library')).toBeVisible();
  });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, viewport: SIZES.phone });

  test('the mobile menu opens, leads on and closes', async ({ page }) => {
    await page.goto('/nowhere');
    const games = nav(page).getByRole('link', { name: 'Games' });
    await expect(heading(page, 'Page not found')).toBeVisible();
    await expect(games).toBeHidden();
    await page.getByRole('button', { name: 'Menu' }).tap();
    await expect(games).toBeVisible();
    expect(await layoutFaults(page)).toEqual([]);
    await expectAccessible(page);
    await games.tap();
    await expect(heading(page, 'Game Library')).toBeVisible();
    await expect(games).toBeHidden();
  });

  for (const [name, path] of [
    ['Home', '/'],
    ['the grid', '/games'],
    ['the list', '/games?view=list&category=arcade-action'],
    ['the empty library', `/games?category=multiplayer&q=${'w'.repeat(200)}`],
    ['the not-found page', '/nowhere'],
  ]) {
    test(`${name} fits every size, suits fingers and passes axe @slow`, async ({ page }) => {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      for (const size of [SIZES.phone, SIZES.tabletUpright, SIZES.tablet, SIZES.desktop]) {
        await page.setViewportSize(size);
        expect(await layoutFaults(page), `at ${size.width} px`).toEqual([]);
      }
      await expectAccessible(page);
    });
  }
});
