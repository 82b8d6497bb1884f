import { definePlayable } from '../kit/contract/playable';
import { carArt } from './art';
import feats from './feats';
import { steerGesture } from './gesture';
import levels from './levels';
import result from './result';
import { CarScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { CarView } from './view';

export default definePlayable<CarScene>({
  Scene: CarScene,
  View: CarView,
  result,
  schema,
  feats,
  tuningFile,
  levels,
  art: carArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: steerGesture,
});
