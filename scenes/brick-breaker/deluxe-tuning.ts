import { deluxeOnly, number } from '../kit/tuning/schema';

/** At this `lastLevel`, a run plays to the end of the list, however long. */
export const ALL_LEVELS = 10;

const levels = { ...deluxeOnly(0), group: 'Levels', step: 1 };
const level = { ...levels, unit: '', min: 1, max: ALL_LEVELS, restarts: true };
const power = { ...deluxeOnly(0), group: 'Power-ups', step: 1 };
const time = { ...power, meaning: 'How long it lasts.', unit: 's', min: 2, max: 60 };

export const deluxeFields = {
  lives: number({
    ...levels,
    otherwise: 1,
    label: 'Lives',
    meaning: 'Dropping the last ball in play costs one.',
    unit: 'lives',
    min: 1,
    max: 9,
    restarts: true,
  }),
  firstLevel: number({
    ...level,
    label: 'First level',
    meaning: 'Raise it to try a later level at once.',
  }),
  lastLevel: number({
    ...level,
    label: 'Last level',
    meaning: `Clearing it wins the run. At ${ALL_LEVELS}, it is the last in the list.`,
  }),
  levelGain: number({
    ...levels,
    label: 'Speed per level',
    meaning: 'How much faster the ball is on each level, as a share of the first.',
    unit: '%',
    min: 0,
    max: 15,
  }),
  levelBonus: number({
    ...levels,
    group: 'Score',
    label: 'Level bonus',
    meaning: 'For each wall cleared, and for each life left after the last.',
    unit: 'points',
    min: 0,
    max: 2000,
  }),
  capsuleShare: number({
    ...power,
    label: 'Capsules',
    meaning: 'The share of bricks that hide one.',
    unit: '%',
    min: 0,
    max: 100,
    restarts: true,
  }),
  capsuleSpeed: number({
    ...power,
    label: 'Fall speed',
    meaning: 'How fast capsules fall.',
    unit: 'px/tick',
    min: 1,
    max: 8,
    step: 0.5,
  }),
  maxBalls: number({
    ...power,
    label: 'Most balls',
    meaning: 'Multi-ball adds two, up to this many in play.',
    unit: 'balls',
    min: 2,
    max: 12,
  }),
  wideScale: number({
    ...power,
    otherwise: 1,
    label: 'Wide paddle size',
    meaning: 'How many times its usual width it grows to.',
    unit: '×',
    min: 1.1,
    max: 2.5,
    step: 0.1,
  }),
  wideTime: number({ ...time, label: 'Wide paddle time' }),
  laserTime: number({ ...time, label: 'Laser time' }),
  laserInterval: number({
    ...power,
    label: 'Laser reload',
    meaning: 'The time between two pairs of bolts.',
    unit: 'ms',
    min: 150,
    max: 2000,
    step: 50,
  }),
  laserSpeed: number({
    ...power,
    label: 'Laser speed',
    meaning: 'How fast its bolts rise.',
    unit: 'px/tick',
    min: 4,
    max: 24,
  }),
};
