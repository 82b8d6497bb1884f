import { definePlayable } from '../kit/contract/playable';
import { tapGesture } from '../kit/input/gestures';
import { memoryArt } from './art';
import feats from './feats';
import levels from './levels';
import result from './result';
import { MemoryScene } from './scene';
import { sounds } from './sounds';
import schema from './tuning';
import tuningFile from './tuning.json';
import { MemoryView } from './view';

export default definePlayable<MemoryScene>({
  Scene: MemoryScene,
  View: MemoryView,
  result,
  schema,
  levels,
  feats,
  tuningFile,
  art: memoryArt,
  surround: () => import('./surround'),
  cast: () => import('./cast'),
  sounds,
  gesture: tapGesture,
});
