import { defineLevels } from '../kit/levels/spec';
import file from './levels.json';

export default defineLevels({
  modes: ['deluxe'],
  file,
  starter: { goal: { obstacles: 10 }, stars: [{ obstacles: 15 }, { obstacles: 20 }] },
});
