// Joins the parts. It is loaded when the game is opened.
import { definePlayable } from '../../../scenes/kit/contract/playable';
import { dragGesture } from '../../../scenes/kit/input/gestures';
import { art } from './art';
import { Scene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { GameView as View } from './view';

export default definePlayable<Scene>({
  Scene,
  View,
  schema,
  tuningFile,
  art,
  sounds,
  gesture: dragGesture('x'),
  cast: () => import('./cast'),
});
