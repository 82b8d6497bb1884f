import type { Page } from '@playwright/test';
import { botRun } from '../bot-runs';
import type { Measure } from '../report';
import { openGame, SMALL } from '../rig';

/** For a panel to fade in. */
const SETTLE_FRAMES = 20;
const WATCHED_FRAMES = 20;

const watch = (page: Page): Promise<number> =>
  page.evaluate(([settle, frames]) => probe.wait(settle).then(() => probe.activity(frames)), [
    SETTLE_FRAMES,
    WATCHED_FRAMES,
  ] as const);

/** A headless tab is never hidden. Frames go on coming, so only the page can be what stops. */
const hide = (page: Page): Promise<unknown> =>
  page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });

export const idle: Measure = async (rig, { games }) => {
  const counts = { Menu: 0, Paused: 0, Hidden: 0 };
  await rig.visit({ viewport: SMALL }, async (page) => {
    for (const id of games) {
      const { url, keys } = await botRun(rig, id);
      await openGame(page, url);
      counts.Menu += await watch(page);
      await page.evaluate((all) => probe.begin(all).then(() => probe.skipTo(20)), keys);
      if ((await page.evaluate(() => (probe.thaw(), probe.activity(3)))) === 0) {
        throw new Error(`${id} shows no activity in play, so the probe is not working.`);
      }
      await page.keyboard.press('Escape');
      counts.Paused += await watch(page);
      await page.evaluate(() => probe.button('Resume').click());
      await hide(page);
      counts.Hidden += await watch(page);
    }
  });
  return Object.entries(counts).map(([state, value]) => ({
    name: `${state}: ticks, frames, draws, commits`,
    unit: '',
    value,
    limit: 0,
    note: `over ${games.length} games`,
  }));
};
