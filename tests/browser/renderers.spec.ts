import { CLAIM_GPU } from '../../scripts/claim-gpu';
import { readGoldens } from '../../scripts/goldens';
import { openLab } from './support/lab';
import { expect, test } from './support/test';

const SIDE = 300;
/** Of 255. The renderers smooth a sprite's edge a little differently. */
const TOLERANCE = 40;
const MOST_DIFFERENT = 0.01;

test.use({ viewport: { width: SIDE, height: SIDE }, bypassCSP: true });

/** Runs in the page. */
async function shareDifferent([pictures, side, tolerance]) {
  const [one, other] = await Promise.all(
    pictures.map(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const pen = new OffscreenCanvas(side, side).getContext('2d');
      pen.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
      return pen.getImageData(0, 0, side, side).data;
    }),
  );
  const differing = new Set();
  one.forEach((value, at) => Math.abs(value - other[at]) > tolerance && differing.add(at >> 2));
  return differing.size / side ** 2;
}

test('Canvas and WebGL draw every game and mode alike @slow', async ({ context }) => {
  const runs = readGoldens().map(({ recording }) => recording);
  async function picturesOn(renderer) {
    const lab = await openLab(context);
    const pictures = [];
    for (const run of runs) {
      await lab.evaluate((shown) => window.lab.show(shown, shown.ticks >> 1), run);
      pictures.push((await lab.screenshot()).toString('base64'));
    }
    const isUsed = (kind) => Boolean(document.querySelector('canvas').getContext(kind));
    expect(await lab.evaluate(isUsed, renderer)).toBe(true);
    return pictures;
  }
  const canvas = await picturesOn('2d');
  await context.addInitScript(CLAIM_GPU);
  const webgl = await picturesOn('webgl');

  const judge = await context.newPage();
  for (const [at, { setup }] of runs.entries()) {
    const share = await judge.evaluate(shareDifferent, [[canvas[at], webgl[at]], SIDE, TOLERANCE]);
    expect(share, `${setup.gameId}, ${setup.mode}`).toBeLessThan(MOST_DIFFERENT);
  }
});
