import type { ResultSpec } from '../kit/contract/result';
import { fit } from '../kit/stage/thumbnail';
import type { BrickSprite } from './art';
import type { BrickTuning } from './tuning';

const result: ResultSpec<BrickTuning, BrickSprite> = {
  figures: ({ feats, levels = [] }) => [
    { label: 'Bricks', value: feats.bricks ?? 0 },
    { label: 'Streak', value: feats.streak },
    { label: 'Levels', value: levels.length > 1 ? feats.levels : undefined },
  ],
  backdrop: (tuning) => tuning.skyColor,
  portrait: ({ art, isGlad }) =>
    isGlad
      ? fit(art.happy, 100, 138, 190, -6) + fit(art.ball, 112, 62, 72)
      : fit(art.sad, 100, 78, 190, 7) + fit(art.worriedBall, 132, 150, 66),
};

export default result;
