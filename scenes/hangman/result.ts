import type { ResultSpec } from '../kit/contract/result';
import { fit } from '../kit/stage/thumbnail';
import type { HangmanSprite } from './art';
import type { HangmanTuning } from './tuning';

const result: ResultSpec<HangmanTuning, HangmanSprite> = {
  figures: ({ feats }) => [
    { label: 'Words', value: feats.words ?? 0 },
    { label: 'Flawless', value: feats.flawless },
  ],
  backdrop: (tuning) => tuning.skyColor,
  portrait: ({ art, isGlad }) => fit(isGlad ? art.glad : art.soaked, 100, 100, 190),
};

export default result;
