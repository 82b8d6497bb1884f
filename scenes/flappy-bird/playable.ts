import { definePlayable } from '../kit/contract/playable';
import { pressGesture } from '../kit/input/gestures';
import { flappyArt } from './art';
import feats from './feats';
import levels from './levels';
import result from './result';
import { FlappyScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { FlappyView } from './view';

export default definePlayable<FlappyScene>({
  Scene: FlappyScene,
  View: FlappyView,
  result,
  schema,
  feats,
  tuningFile,
  levels,
  art: flappyArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: pressGesture('flap'),
});
