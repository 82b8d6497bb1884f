import type { ResultSpec } from '../kit/contract/result';
import { fit } from '../kit/stage/thumbnail';
import type { PacmanSprite } from './art';
import type { PacmanTuning } from './tuning';

const result: ResultSpec<PacmanTuning, PacmanSprite> = {
  figures: ({ feats, levels = [] }) => [
    { label: 'Dots', value: feats.dots ?? 0 },
    { label: 'Ghosts', value: feats.ghosts },
    { label: 'Fruit', value: feats.fruit },
    { label: 'Levels', value: levels.length > 1 ? feats.levels : undefined },
  ],
  backdrop: (tuning) => tuning.wallColor,
  portrait: ({ art, isGlad }) =>
    fit(isGlad ? art.glad : art.dazed, 100, 100, 190, isGlad ? -6 : 10),
};

export default result;
