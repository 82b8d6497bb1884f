import type { ResultSpec } from '../kit/contract/result';
import { fit } from '../kit/stage/thumbnail';
import type { CarSprite } from './art';
import type { CarTuning } from './tuning';

const result: ResultSpec<CarTuning, CarSprite> = {
  figures: ({ feats }) => [
    { label: 'Overtakes', value: feats.overtakes ?? 0 },
    { label: 'Near misses', value: feats.nearMisses },
    { label: 'Cans', value: feats.cans },
  ],
  backdrop: (tuning) => tuning.vergeColor,
  portrait: ({ art, isGlad }) =>
    isGlad ? fit(art.cheer, 100, 100, 185, 12) : fit(art.dazed, 100, 100, 180, -24),
};

export default result;
