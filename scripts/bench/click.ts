import type { Locator } from '@playwright/test';

/** Clicks at once, with no time to hover, and returns the ms until a picture in that state. */
export async function timeClick(target: Locator, state?: string): Promise<number> {
  const page = target.page();
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error('There is nothing to click.');
  await page.evaluate(async (wanted) => {
    await probe.wait(10);
    // A run that was left to itself for longer might end before the click.
    probe.thaw();
    await probe.wait(3);
    probe.pending = probe.clickToReady(wanted);
  }, state);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  return page.evaluate(() => probe.pending);
}
