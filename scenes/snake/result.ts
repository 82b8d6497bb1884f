import type { ResultSpec } from '../kit/contract/result';
import { unitVector } from '../kit/run/maths';
import { darker, repeat, type Sprite } from '../kit/stage/art';
import { fit } from '../kit/stage/thumbnail';
import type { SnakeSprite } from './art';
import type { SnakeTuning } from './tuning';

const result: ResultSpec<SnakeTuning, SnakeSprite> = {
  figures: ({ feats, levels = [] }) => [
    { label: 'Fruit', value: feats.fruit ?? 0 },
    { label: 'Bonuses', value: feats.bonus },
    { label: 'Levels', value: levels.length > 1 ? feats.levels : undefined },
  ],
  backdrop: (tuning) => tuning.lawnColor,
  portrait({ art, tuning, isGlad }) {
    /** From the tail, at 0, to the neck. */
    const spine = (share: number): [number, number] => [
      88 + unitVector(share * 424 - 57).y * (62 - share * 18),
      182 - share * 118,
    ];
    const girth = (share: number): number => Math.min(1, 0.35 + share * 2);
    const body = (fill: string, radius: number): string =>
      repeat(90, (index) => {
        const [x, y] = spine(index / 89);
        return `<circle cx="${x}" cy="${y}" r="${radius * girth(index / 89)}" fill="${fill}"/>`;
      });
    const markings = (picture: Sprite, size: number): string =>
      repeat(8, (index) =>
        fit(picture, ...spine((index + 1) / 10), size * girth((index + 1) / 10)),
      );
    return (
      (art.coil.isOwn
        ? markings(art.coil, 38)
        : body(darker(tuning.snakeColor, 0.62), 20) +
          body(tuning.snakeColor, 16.5) +
          markings(art.spot, 19)) +
      (isGlad
        ? fit(art.fruit, 174, 28, 66, 10) + fit(art.gape, 108, 58, 124, -22)
        : fit(art.dazed, 110, 60, 124, -6))
    );
  },
};

export default result;
