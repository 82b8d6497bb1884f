import { defineLevels } from '../kit/levels/spec';
import file from './levels.json';

export default defineLevels({
  modes: ['deluxe'],
  file,
  starter: { goal: { overtakes: 30 }, stars: [{ overtakes: 45 }, { overtakes: 60 }] },
});
