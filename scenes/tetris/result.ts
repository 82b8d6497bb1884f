import type { ResultSpec } from '../kit/contract/result';
import { TICKS_PER_SECOND } from '../kit/run/time';
import { fit } from '../kit/stage/thumbnail';
import type { TetrisSprite } from './art';
import type { TetrisScene } from './scene';
import type { TetrisTuning } from './tuning';

const result: ResultSpec<TetrisTuning, TetrisSprite, TetrisScene> = {
  figures: ({ ticks }, { lines, placed, keys, finesseFaults }) => [
    { label: 'Lines', value: lines },
    { label: 'Pieces/s', value: ((placed * TICKS_PER_SECOND) / ticks).toFixed(2) },
    { label: 'Keys/piece', value: (keys / Math.max(placed, 1)).toFixed(2) },
    { label: 'Finesse faults', value: finesseFaults },
  ],
  backdrop: (tuning) => tuning.skyColor,
  portrait: ({ art, isGlad }) =>
    [art.tileI, art.tileT, art.tileZ]
      .map((tile, index) => fit(tile, 56 + index * 44, 172, 44))
      .join('') + fit(isGlad ? art.cheering : art.dazed, 100, 80, 150),
};

export default result;
