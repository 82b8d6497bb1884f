// Describes each value of tuning.json. The studio builds its sliders from this.
import {
  color,
  defineSchema,
  endDelay,
  number,
  type TuningOf,
} from '../../../scenes/kit/tuning/schema';

const speed = { group: 'Speeds', unit: 'px/tick', min: 1, max: 12, step: 0.05 };
const rise = { ...speed, min: 0.05, max: 1 };
const count = { group: 'Ending', unit: '', min: 1, max: 9, step: 1 };

const fields = {
  potSpeed: number({ ...speed, label: 'Pot speed', meaning: 'How fast the pot moves.' }),
  fallSpeed: number({ ...speed, label: 'Fall speed', meaning: 'How fast the first star falls.' }),
  speedRise: number({ ...rise, label: 'Speed rise', meaning: 'The speed that each catch adds.' }),
  lives: number({ ...count, label: 'Lives', meaning: 'How many misses end the run.' }),
  endDelay,
  skyColor: color('Sky', 'The night sky.'),
  potColor: color('Pot', 'The pot that catches the stars.'),
};

export type Tuning = TuningOf<typeof fields>;
export default defineSchema(fields);
