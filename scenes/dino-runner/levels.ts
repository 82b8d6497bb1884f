import { defineLevels } from '../kit/levels/spec';
import file from './levels.json';

export default defineLevels({ modes: ['deluxe'], file });
