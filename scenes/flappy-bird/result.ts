import type { ResultSpec } from '../kit/contract/result';
import { fit } from '../kit/stage/thumbnail';
import type { FlappySprite } from './art';
import type { FlappyTuning } from './tuning';

const result: ResultSpec<FlappyTuning, FlappySprite> = {
  figures: ({ feats }) => [
    { label: 'Pipes', value: feats.pipes ?? 0 },
    { label: 'Fish', value: feats.fish },
    { label: 'Medals', value: feats.medals || undefined },
  ],
  backdrop: (tuning) => tuning.skyColor,
  portrait: ({ art, isGlad }) =>
    isGlad ? fit(art.wingUp, 100, 100, 195, -14) : fit(art.dazed, 100, 100, 190, 22),
};

export default result;
