import type { ResultSpec } from '../kit/contract/result';
import { fit } from '../kit/stage/thumbnail';
import type { PongSprite } from './art';
import type { PongTuning } from './tuning';

const result: ResultSpec<PongTuning, PongSprite> = {
  figures: ({ feats }) => [
    { label: 'Longest rally', value: feats.rally ?? 0 },
    { label: 'Conceded', value: feats.conceded ?? 0 },
  ],
  backdrop: (tuning) => tuning.iceColor,
  portrait: ({ art, isGlad }) => fit(art[isGlad ? 'left-cheer' : 'left-glum'], 100, 100, 185),
};

export default result;
