import { definePlayable } from '../kit/contract/playable';
import { pongArt } from './art';
import feats from './feats';
import { pongGesture } from './gesture';
import result from './result';
import { PongScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { PongView } from './view';

export default definePlayable<PongScene>({
  Scene: PongScene,
  View: PongView,
  result,
  schema,
  feats,
  tuningFile,
  art: pongArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: pongGesture,
});
