import { definePlayable } from '../kit/contract/playable';
import { dragGesture } from '../kit/input/gestures';
import { brickArt } from './art';
import feats from './feats';
import levels from './levels';
import result from './result';
import { BrickScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { BrickView } from './view';

export default definePlayable<BrickScene>({
  Scene: BrickScene,
  View: BrickView,
  result,
  schema,
  feats,
  tuningFile,
  levels,
  art: brickArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: dragGesture('x', { onUp: 'launch' }),
});
