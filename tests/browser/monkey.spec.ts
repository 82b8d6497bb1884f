import { Random } from '#kit/run/random.ts';
import { gameIds } from '../../scripts/game-folders';
import { installClock } from './support/clock';
import { expect, SIZES, test } from './support/test';

// `MONKEYS=20 MONKEY_STEPS=400` makes a longer hunt.
const MONKEYS = Number(process.env.MONKEYS ?? 2);
const STEPS = Number(process.env.MONKEY_STEPS ?? 70);

const KEYS =
  'ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Escape Tab KeyP KeyA KeyE KeyC Backspace'.split(
    ' ',
  );
const TEXTS = ['', '(', '%', '<b>x</b>', '-1', '1,5', '1e999', '🐍é', 'x'.repeat(200), 'a@b.co'];
const PATHS = [
  ...'/ /games /games?sort=%&view=x /leaderboard /auth /profile /replay /replay#1.nonsense /tune/x /x'.split(
    ' ',
  ),
  ...gameIds().flatMap((id) => [
    `/games/${id}?preview=1`,
    `/games/${id}?mode=deluxe`,
    `/tune/${id}`,
  ]),
];
const USER = {
  id: '1',
  username: 'Monkey',
  email: 'monkey@example.com',
  coins: 2500,
  level: 15,
  achievements: [],
  avatar: '',
  joinDate: '2026-01-01',
  gamesPlayed: 0,
  highestScore: 0,
};

/** Runs in the page: the middle of one of the controls that a person could reach. */
function pointAtControl(share) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const controls = [
    ...scope.querySelectorAll('a[href], button, input, select, canvas, summary'),
  ].filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) && !control.closest('footer'),
  );
  const control = controls[Math.floor(share * controls.length)];
  if (!control) return undefined;
  if (control.matches('select')) {
    control.selectedIndex = Math.floor(share * 1000) % control.length;
    control.dispatchEvent(new Event('change', { bubbles: true }));
    return undefined;
  }
  // These open windows of the browser's own.
  if (control.matches('[type=color], [type=file], [aria-label=Fullscreen]')) return undefined;
  control.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

for (let monkey = 0; monkey < MONKEYS; monkey++) {
  test(`seeded random clicks, keys and navigation break nothing (${monkey}) @slow`, async ({
    page,
  }) => {
    test.setTimeout(180_000 + STEPS * 2000);
    const random = new Random(`monkey-${monkey}`);
    const signedIn = monkey % 2 === 0;
    await page.setViewportSize(signedIn ? { width: 820, height: 520 } : SIZES.phone);
    await page.addInitScript(installClock);
    page.on('filechooser', () => {});
    await page.goto('/');
    if (signedIn) {
      await page.evaluate(
        (user) => localStorage.setItem('gamebar_user', JSON.stringify(user)),
        USER,
      );
    }
    // A second entry of our own, so that Back cannot leave the site.
    await page.goto('/games');
    await expect(page.getByRole('main')).toBeVisible();

    for (let step = 0; step < STEPS; step++) {
      const roll = random.next();
      if (step % 10 === 0) {
        await page.evaluate((path) => {
          history.pushState(null, '', path);
          dispatchEvent(new PopStateEvent('popstate'));
        }, random.pick(PATHS));
        // Half the time, the monkey does not wait for the page to load.
        if (roll < 0.5) await expect(page.locator('[data-state=loading]')).toHaveCount(0);
      } else if (roll < 0.03) {
        await page.evaluate(() => navigation.currentEntry.index > 1 && history.back());
      } else if (roll < 0.5) {
        const point = await page.evaluate(pointAtControl, random.next());
        if (point) await page.mouse.click(point.x, point.y);
      } else if (roll < 0.85) {
        await page.keyboard.press(random.pick(KEYS));
      } else {
        await page.keyboard.insertText(random.pick(TEXTS));
      }
      const health = await page.evaluate(
        (ticks) => {
          window.testClock.freeze();
          window.testClock.ticks(ticks);
          return {
            rendered: document.querySelector('main') !== null,
            failure: /The game stopped|went wrong/.exec(document.body.textContent)?.[0],
            overflows: document.documentElement.scrollWidth > innerWidth,
            extraCanvas: document.querySelectorAll('[role=application] canvas').length > 1,
          };
        },
        random.pick([1, 6, 30]),
      );
      expect(health, `step ${step} at ${page.url()}`).toEqual({
        rendered: true,
        overflows: false,
        extraCanvas: false,
      });
    }
  });
}
