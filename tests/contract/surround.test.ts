import { expect, test } from 'vitest';
import { painterOf } from '#game/area/paint-surround.ts';
import { areaAround } from '#kit/surround/area.ts';
import { GAMES_UNDER_TEST, loadGame } from '../harness/games';

const box = (width, height, x = 0, y = 0) => ({ x, y, width, height });
const SHAPES = [box(1180, 820), box(390, 844), box(844, 390)];

test('the area is measured from the field, wherever touch buttons have pushed that', () => {
  const area = areaAround(box(100, 200), box(600, 400, 10, 50), box(800, 500, 10, 50));
  expect(area).toEqual({ width: 100, height: 200, left: -100, top: 0, right: 300, bottom: 250 });
});

test('a game with no surround gets one in its own colour', () => {
  const paint = (color) => painterOf()({ field: box(500, 500), color }, SHAPES[0], SHAPES[0]);
  expect(paint('#204080')).toContain(encodeURIComponent('#152a53'));
  expect(paint('#802040')).not.toContain(encodeURIComponent('#152a53'));
});

test.each(GAMES_UNDER_TEST.map(({ id }) => id))(
  "%s's surround is valid in any window, repeatable, and follows the colours",
  async (id) => {
    const game = await loadGame(id);
    const { tuning, field } = game.start().scene;
    const painter = painterOf((await game.playable.surround?.())?.default);
    const paint = (shape, values = tuning, color = '#204080') =>
      decodeURIComponent(painter({ tuning: values, field, color }, shape, shape).split(',')[1]);

    for (const shape of SHAPES) expect(paint(shape)).not.toMatch(/NaN|undefined|Infinity|\d--/);
    const [shape] = SHAPES;
    const picture = new DOMParser().parseFromString(paint(shape), 'image/svg+xml');
    expect(picture.documentElement.tagName).toBe('svg');
    expect(paint(shape)).toBe(paint(shape));

    const recoloured = Object.fromEntries(
      Object.entries(tuning).map(([key, value]) => [
        key,
        String(value).startsWith('#') ? '#123456' : value,
      ]),
    );
    expect(paint(shape, recoloured, '#123456')).not.toBe(paint(shape));
  },
);
