import { defineLevels } from '../kit/levels/spec';
import file from './levels.json';

export default defineLevels({
  modes: ['deluxe'],
  file,
  starter: { goal: { pipes: 10 }, stars: [{ pipes: 15 }, { pipes: 20 }] },
});
