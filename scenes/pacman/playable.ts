import { definePlayable } from '../kit/contract/playable';
import { swipeGesture } from '../kit/input/gestures';
import { artInPlay } from './art';
import feats from './feats';
import levels from './levels';
import result from './result';
import { PacmanScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { PacmanView } from './view';

export default definePlayable<PacmanScene>({
  Scene: PacmanScene,
  View: PacmanView,
  result,
  schema,
  feats,
  tuningFile,
  levels,
  art: artInPlay,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: swipeGesture,
});
