import { readGolden } from '../../scripts/goldens';
import { openLab } from './support/lab';
import { expect, test } from './support/test';

const WHOLE = 'c00 0c0 00c cc0';
const TOP_RIGHT = ['setCrop', 20, 0, 20, 20];
/** What is done to the sprite in each frame, and the colours of its quarters on a ground of 444. */
const FRAMES = [
  [[], WHOLE],
  [[TOP_RIGHT], '444 0c0 444 444'],
  [[['setCrop', -5, 20, 99, 99]], '444 444 00c cc0'],
  [[TOP_RIGHT, ['setFlipX', true]], '0c0 444 444 444'],
  [[['setFlipY', true], TOP_RIGHT], '444 444 444 0c0'],
  [[], WHOLE],
  [[['setBlendMode', 'ADD']], 'f44 4f4 44f ff4'],
  [[['setBlendMode', 'MULTIPLY']], '300 030 003 330'],
  [[['setBlendMode', 'SCREEN']], 'd44 4d4 44d dd4'],
  [[], WHOLE],
];

test.use({ bypassCSP: true });

for (const webgl of [false, true]) {
  test.describe(webgl ? 'WebGL' : 'Canvas', () => {
    test.use({ webgl });

    test('crops and blends a sprite at any resolution, for one frame @slow', async ({
      context,
    }) => {
      const lab = await openLab(context);
      await lab.evaluate(
        (run) => window.lab.show(run, 0),
        readGolden('snake.classic.v1.json').recording,
      );
      for (const resolution of [1, 2]) {
        const drawn = await lab.evaluate(
          (values) => window.lab.drawSprites(...values),
          [resolution, FRAMES.map(([calls]) => calls)],
        );
        expect
          .soft(drawn, `resolution ${resolution}`)
          .toEqual(FRAMES.map(([, colours]) => colours));
      }
    });
  });
}
