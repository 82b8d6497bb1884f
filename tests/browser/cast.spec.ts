import { readGoldens } from '../../scripts/goldens';
import { ownTuningFile } from '../harness/own-values';
import { GAME_IDS } from './support/games';
import { openLab } from './support/lab';
import { expect, test } from './support/test';

const [BACKGROUND, FIGURE] = ['#204060', '#ff00ff'];
/** A colour that only a stock member of the cast has, in the middle of the golden run. */
const STOCK = {
  2048: 'awningColor',
  'brick-breaker': 'skyColor',
  'car-racing': 'roadColor',
  'dino-runner': 'dinoColor',
  'flappy-bird': 'skyColor',
  hangman: 'bearColor',
  'memory-cards': 'backColor',
  pacman: 'mouseColor',
  pong: 'snowColor',
  snake: 'snakeColor',
  'space-invaders': 'spaceColor',
  tetris: 'skyColor',
  'tic-tac-toe': 'crossColor',
};

test.use({ viewport: { width: 400, height: 400 }, bypassCSP: true });

for (const webgl of [false, true]) {
  test.describe(webgl ? 'on WebGL' : 'on Canvas', () => {
    test.use({ webgl });

    test('imported pictures take the place of the stock art @slow', async ({ context }) => {
      test.slow();
      const lab = await openLab(context);
      const goldens = readGoldens().map(({ recording }) => recording);

      async function count(run, look, colors) {
        await lab.evaluate(
          (json) => {
            const [shown, more] = JSON.parse(json);
            return window.lab.show(shown, shown.ticks >> 1, { runUp: 0, ...more });
          },
          JSON.stringify([run, { look }]),
        );
        const png = (await lab.locator('canvas').screenshot()).toString('base64');
        return lab.evaluate((args) => window.lab.countColors(...args), [png, colors]);
      }

      for (const id of GAME_IDS.filter((one) => STOCK[one])) {
        const golden = goldens.findLast(({ setup }) => setup.gameId === id);
        const tuning = { ...ownTuningFile(id).palette, ...golden.setup.tuning };
        const run = { ...golden, setup: { ...golden.setup, tuning } };
        const look = await lab.evaluate(
          (args) => window.lab.plainLook(...args),
          [run.setup, BACKGROUND, FIGURE],
        );
        const colors = [tuning[STOCK[id]], FIGURE];
        const [before] = await count(run, undefined, colors);
        const [after, own] = await count(run, look, colors);
        expect.soft(before, `${id} has its stock colour`).toBeGreaterThan(10);
        expect.soft(after, `${id} has lost it`).toBeLessThan(before / 10);
        expect.soft(own, `${id} has the new one`).toBeGreaterThan(100);
      }
      const isWebgl = await lab.evaluate(() => !document.querySelector('canvas').getContext('2d'));
      expect(isWebgl).toBe(webgl);
    });
  });
}
