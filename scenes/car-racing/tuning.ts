import { TICKS_PER_SECOND } from '../kit/run/time';
import { color, defineSchema, endDelay, number, type TuningOf } from '../kit/tuning/schema';
import { deluxeFields } from './deluxe-tuning';
import { laneWidth, playerTop, shiftTicks } from './road';

/** The least room between two cars side by side. */
const MIN_SIDE_GAP = 16;

const car = { group: 'Cars', unit: 'px', step: 1, restarts: true };
const pace = { group: 'Pace', unit: 'px/tick', step: 0.1 };
const traffic = { group: 'Traffic', unit: 'ticks', step: 1 };
const road = { group: 'Road', unit: 'px', step: 10, restarts: true };

const fields = {
  speed: number({
    ...pace,
    label: 'Starting speed',
    meaning: 'How fast the traffic comes at first.',
    min: 3,
    max: 12,
  }),
  speedRise: number({
    ...pace,
    label: 'Rise',
    meaning: 'The speed gained at each step.',
    min: 0,
    max: 2,
  }),
  riseInterval: number({
    ...pace,
    label: 'Rise every',
    meaning: 'The time from one step to the next, at 60 ticks a second.',
    unit: 'ticks',
    min: 250,
    max: 2000,
    step: 10,
  }),
  topSpeed: number({
    ...pace,
    label: 'Top speed',
    meaning: 'The speed stops rising here.',
    min: 3,
    max: 20,
  }),
  steerSpeed: number({
    ...pace,
    group: 'Cars',
    label: 'Steering',
    meaning: 'How fast the car slides into the next lane.',
    min: 5,
    max: 30,
    step: 0.5,
  }),
  carWidth: number({
    ...car,
    label: 'Width',
    meaning: 'The width of every car.',
    min: 24,
    max: 70,
  }),
  carHeight: number({
    ...car,
    label: 'Length',
    meaning: 'The length of every car.',
    min: 40,
    max: 100,
  }),
  spawnChance: number({
    ...traffic,
    label: 'Density',
    meaning: 'The chance of a new car on each tick.',
    unit: '',
    min: 0.01,
    max: 0.3,
    step: 0.005,
  }),
  bumperGap: number({
    ...traffic,
    label: 'Bumper gap',
    meaning: 'The least space between two cars in one lane.',
    unit: 'px',
    min: 4,
    max: 200,
  }),
  holdTicks: number({
    ...traffic,
    label: 'Free lane holds',
    meaning: 'One lane is always kept free. This is how long before it moves to the next.',
    min: 10,
    max: 180,
  }),
  reactionTicks: number({
    ...traffic,
    label: 'Time to spare',
    meaning: 'When the free lane moves, both stay open for a lane change plus this.',
    min: 4,
    max: 60,
  }),
  ticksPerPoint: number({
    group: 'Score',
    label: 'Time per point',
    meaning: 'The ticks of driving at cruising speed that earn a point.',
    unit: 'ticks',
    min: 1,
    max: 60,
    step: 1,
  }),
  ...deluxeFields,
  lanes: number({
    ...road,
    label: 'Lanes',
    meaning: 'More lanes thin the traffic out.',
    unit: 'lanes',
    min: 2,
    max: 6,
    step: 1,
  }),
  fieldWidth: number({
    ...road,
    label: 'Width',
    meaning: 'All the lanes together.',
    min: 300,
    max: 600,
  }),
  fieldHeight: number({
    ...road,
    label: 'Height',
    meaning: 'Taller shows traffic sooner.',
    min: 500,
    max: 800,
  }),
  endDelay,
  roadColor: color('Road', 'The tarmac.'),
  vergeColor: color('Verge', 'The grass at each side.'),
  blossomColor: color('Blossom', 'The trees over the road, and their petals.'),
  carColor: color('Your car', 'Its paint.'),
  trafficColor: color('Traffic', 'The paint of the other cars, in several shades.'),
};

export type CarTuning = TuningOf<typeof fields>;

export default defineSchema(fields, (tuning) => {
  const { canInterval, speed, carHeight } = tuning;
  const widest = Math.floor(laneWidth(tuning) - MIN_SIDE_GAP);
  const latestSignal = playerTop(tuning) - 3 * carHeight;
  const wait = shiftTicks(tuning, speed) + (tuning.fieldHeight + carHeight) / speed;
  const firstCan = Math.ceil(canInterval + wait / TICKS_PER_SECOND);
  return [
    tuning.carWidth > widest && {
      key: 'carWidth',
      but: `${tuning.lanes} lanes in fieldWidth ${tuning.fieldWidth} have room for ${widest} at most`,
    },
    tuning.topSpeed < speed && {
      key: 'topSpeed',
      but: `the run starts at speed ${speed}, so it cannot be less`,
    },
    tuning.signalDistance > latestSignal && {
      key: 'signalDistance',
      but: `a car must finish its move ahead of the player, so it can be ${latestSignal} at most`,
    },
    canInterval > 0 &&
      tuning.tank < firstCan && {
        key: 'tank',
        but: `the first can may take ${firstCan} s to arrive`,
      },
  ];
});
