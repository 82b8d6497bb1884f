import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { CLAIM_GPU } from '../../../scripts/claim-gpu';
import { installLag } from './lag';

export { expect };

export const SIZES = {
  desktop: { width: 1366, height: 768 },
  tablet: { width: 1024, height: 768 },
  tabletUpright: { width: 768, height: 1024 },
  phone: { width: 390, height: 844 },
};

/** Every journey fails on a console error, an uncaught error or a request outside the origin. */
export const test = base.extend({
  /** A pattern for the errors that a journey causes on purpose. */
  expectedErrors: [undefined, { option: true }],
  /** Draws games with WebGL, as a player's GPU would. Otherwise they find none, and use Canvas. */
  webgl: [false, { option: true }],
  context: async ({ context, webgl }, run) => {
    if (webgl) await context.addInitScript(CLAIM_GPU);
    if (process.env.LAG) await context.addInitScript(installLag, Number(process.env.LAG));
    await run(context);
  },
  watchdog: [
    async ({ context, baseURL, expectedErrors }, run) => {
      const problems = [];
      const report = (text) => expectedErrors?.test(text) || problems.push(text);
      context.on('console', (message) => {
        // The not-found page comes with a true 404, which the browser logs.
        const isNowhere = message.location().url.endsWith('/nowhere') && /404/.test(message.text());
        if (message.type() === 'error' && !isNowhere) report(message.text());
      });
      context.on('weberror', (error) => report(String(error.error().stack)));
      context.on('request', (request) => {
        const url = request.url();
        if (/^https?:/.test(url) && !url.startsWith(baseURL)) report(`Requested ${url}`);
      });
      await run();
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page) {
  // A half-faded element would fail the contrast rule.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
  // The default mode opens a second page to gather the results of frames, and the portal has none.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join()}`),
  ).toEqual([]);
}
