import type { ResultSpec } from '../kit/contract/result';
import { fit } from '../kit/stage/thumbnail';
import type { DinoSprite } from './art';
import type { DinoTuning } from './tuning';

const result: ResultSpec<DinoTuning, DinoSprite> = {
  figures: ({ feats }) => [
    { label: 'Obstacles', value: feats.obstacles ?? 0 },
    { label: 'Flocks', value: feats.flocks },
    { label: 'Eggs', value: feats.eggs },
    { label: 'Nights', value: feats.nights || undefined },
  ],
  backdrop: (tuning) => tuning.rockColor,
  portrait: ({ art, isGlad }) =>
    isGlad ? fit(art.leap, 100, 100, 195, -8) : fit(art.dazed, 100, 100, 195),
};

export default result;
