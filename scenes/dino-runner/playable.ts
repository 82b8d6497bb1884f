import { definePlayable } from '../kit/contract/playable';
import { pressGesture } from '../kit/input/gestures';
import { dinoArt } from './art';
import feats from './feats';
import levels from './levels';
import result from './result';
import { DinoScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { DinoView } from './view';

export default definePlayable<DinoScene>({
  Scene: DinoScene,
  View: DinoView,
  result,
  schema,
  feats,
  tuningFile,
  levels,
  art: dinoArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: pressGesture('jump'),
});
