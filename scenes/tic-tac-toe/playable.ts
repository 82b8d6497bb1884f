import { definePlayable } from '../kit/contract/playable';
import { tapGesture } from '../kit/input/gestures';
import { beachArt } from './art';
import feats from './feats';
import result from './result';
import { TicTacToeScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { TicTacToeView } from './view';

export default definePlayable<TicTacToeScene>({
  Scene: TicTacToeScene,
  View: TicTacToeView,
  result,
  schema,
  feats,
  tuningFile,
  art: beachArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: tapGesture,
});
