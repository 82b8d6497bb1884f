import { definePlayable } from '../kit/contract/playable';
import { tetrisArt } from './art';
import feats from './feats';
import { stackGesture } from './gesture';
import result from './result';
import { TetrisScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { TetrisView } from './view';

export default definePlayable<TetrisScene>({
  Scene: TetrisScene,
  View: TetrisView,
  result,
  schema,
  feats,
  tuningFile,
  art: tetrisArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: stackGesture,
});
