import type { ResultSpec } from '../kit/contract/result';
import { fit } from '../kit/stage/thumbnail';
import type { InvadersSprite } from './art';
import type { InvadersTuning } from './tuning';

const result: ResultSpec<InvadersTuning, InvadersSprite> = {
  figures: ({ feats }) => [
    { label: 'Aliens', value: feats.aliens ?? 0 },
    { label: 'Streak', value: feats.streak },
    { label: 'Waves', value: feats.waves },
    { label: 'Saucers', value: feats.saucers },
  ],
  backdrop: (tuning) => tuning.groundColor,
  portrait({ art, isGlad }) {
    const alien = isGlad ? art.popped0 : art.gloat0;
    const ship = fit(isGlad ? art.cheering : art.wrecked, 92, 120, 144, isGlad ? -5 : 9);
    return ship + (alien ? fit(alien, 156, 44, 76, 14) : '');
  },
};

export default result;
