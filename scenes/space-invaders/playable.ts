import { definePlayable } from '../kit/contract/playable';
import { invadersArt } from './art';
import feats from './feats';
import { invadersGesture } from './gesture';
import levels from './levels';
import result from './result';
import { InvadersScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { InvadersView } from './view';

export default definePlayable<InvadersScene>({
  Scene: InvadersScene,
  View: InvadersView,
  result,
  schema,
  feats,
  tuningFile,
  levels,
  art: invadersArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: invadersGesture,
});
