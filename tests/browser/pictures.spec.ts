import { existsSync } from 'node:fs';
import { readGoldens } from '../../scripts/goldens';
import { asksFor } from '../harness/checks';
import { ownTuningFile } from '../harness/own-values';
import { GAME_IDS } from './support/games';
import { openLab } from './support/lab';
import { expect, test } from './support/test';

const SIDE = 400;
/** The comparison skips smoothed edges. Pong's ball, among the smallest sprites, is well over this. */
const TOLERANCE = { threshold: 0.15, maxDiffPixels: 8 };

test.use({ viewport: { width: SIDE, height: SIDE }, bypassCSP: true });

/** Runs in the page. Lettering differs between systems, so the pictures leave it out. */
function hideText() {
  CanvasRenderingContext2D.prototype.fillText = () => {};
  CanvasRenderingContext2D.prototype.strokeText = () => {};
}

const nameOf = ({ setup }) => `${setup.gameId}-${setup.mode}.webp`;
const hasPicture = (run) => existsSync(test.info().snapshotPath(nameOf(run)));

test('each game is drawn like its reference picture', async ({ context }, { config }) => {
  const isUpdating = ['changed', 'all'].includes(config.updateSnapshots);
  const goldens = readGoldens().map(({ recording }) => recording);
  await context.addInitScript(hideText);
  const lab = await openLab(context);

  for (const id of GAME_IDS) {
    const runs = goldens.filter(({ setup }) => setup.gameId === id);
    // A first picture is of the last mode, since Deluxe has the most sprites.
    const run = runs.find(hasPicture) ?? (isUpdating && runs.at(-1));
    const isMissing = !run && asksFor(id, 'picture');
    expect
      .soft(isMissing, `${id} has no reference picture. Restore it, or run: npm run pictures`)
      .toBe(false);
    if (!run) continue;
    const tuning = { ...ownTuningFile(id).palette, ...run.setup.tuning };
    await lab.evaluate(
      (json) => {
        const shown = JSON.parse(json);
        return window.lab.show(shown, shown.ticks >> 1, { runUp: 0 });
      },
      JSON.stringify({ ...run, setup: { ...run.setup, tuning } }),
    );
    const picture = await lab.locator('canvas').screenshot({ type: 'webp', quality: 90 });
    expect
      .soft(picture, `If ${id} is meant to change, run: npm run pictures`)
      .toMatchSnapshot(nameOf(run), TOLERANCE);
  }
});
