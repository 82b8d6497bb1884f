import { definePlayable } from '../kit/contract/playable';
import { swipeGesture } from '../kit/input/gestures';
import { mergeArt } from './art';
import feats from './feats';
import result from './result';
import { MergeScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { MergeView } from './view';

export default definePlayable<MergeScene>({
  Scene: MergeScene,
  View: MergeView,
  result,
  schema,
  feats,
  tuningFile,
  art: mergeArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: swipeGesture,
});
