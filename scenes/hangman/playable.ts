import { definePlayable } from '../kit/contract/playable';
import { tapGesture } from '../kit/input/gestures';
import { hangmanArt } from './art';
import feats from './feats';
import levels from './levels';
import result from './result';
import { HangmanScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { HangmanView } from './view';

export default definePlayable<HangmanScene>({
  Scene: HangmanScene,
  View: HangmanView,
  result,
  schema,
  feats,
  tuningFile,
  levels,
  art: hangmanArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: tapGesture,
});
