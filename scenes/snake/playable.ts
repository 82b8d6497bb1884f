import { definePlayable } from '../kit/contract/playable';
import { swipeGesture } from '../kit/input/gestures';
import { snakeArt } from './art';
import feats from './feats';
import levels from './levels';
import result from './result';
import { SnakeScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { SnakeView } from './view';

export default definePlayable<SnakeScene>({
  Scene: SnakeScene,
  View: SnakeView,
  result,
  schema,
  feats,
  tuningFile,
  levels,
  art: snakeArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: swipeGesture,
});
