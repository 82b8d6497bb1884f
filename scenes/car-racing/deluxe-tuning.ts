import { deluxeOnly, number, toggle } from '../kit/tuning/schema';

const pedals = { ...deluxeOnly(1), group: 'Pedals', unit: '×', step: 0.05 };
const fuel = { ...deluxeOnly(0), group: 'Fuel', unit: 's', step: 0.5 };
const traffic = { ...deluxeOnly(0), group: 'Traffic', min: 0 };
const score = { ...deluxeOnly(0), group: 'Score', min: 0, step: 1 };

export const deluxeFields = {
  throttlePace: number({
    ...pedals,
    label: 'Full throttle',
    meaning: 'The top speed, as a multiple of cruising speed.',
    min: 1,
    max: 2,
  }),
  brakePace: number({
    ...pedals,
    label: 'Full brake',
    meaning: 'The lowest speed, as a multiple of cruising speed.',
    min: 0.3,
    max: 1,
  }),
  pedalResponse: number({
    ...pedals,
    label: 'Response',
    meaning: 'How fast that multiple changes.',
    unit: '× a second',
    min: 0.5,
    max: 6,
    step: 0.1,
  }),
  tank: number({
    ...fuel,
    label: 'Tank',
    meaning: 'How long a full tank lasts, at any speed.',
    min: 8,
    max: 90,
  }),
  canFuel: number({
    ...fuel,
    label: 'Can',
    meaning: 'The driving time that a can adds.',
    min: 2,
    max: 40,
  }),
  canInterval: number({
    ...fuel,
    label: 'Cans every',
    meaning: 'The time between two cans at cruising speed.',
    min: 2,
    max: 30,
  }),
  coastTime: number({
    ...fuel,
    label: 'Coasting',
    meaning: 'How long the car rolls on from cruising speed with an empty tank.',
    min: 0.5,
    max: 5,
  }),
  laneChangeChance: number({
    ...traffic,
    label: 'Lane changers',
    meaning: 'The share of cars that change lane, where there is room.',
    unit: '',
    max: 1,
    step: 0.01,
  }),
  signalDistance: number({
    ...traffic,
    label: 'Signal',
    meaning: 'How far down the screen a car signals before it moves over.',
    unit: 'px',
    min: 60,
    max: 400,
    step: 10,
  }),
  nearMissDistance: number({
    ...score,
    label: 'Near miss',
    meaning: 'Getting this close behind a car, and then past it, earns the bonus.',
    unit: 'px',
    max: 150,
  }),
  nearMissScore: number({
    ...score,
    label: 'Near-miss bonus',
    meaning: 'What a near miss adds to the score.',
    unit: 'points',
    max: 100,
  }),
  sight: number({
    ...traffic,
    group: 'Twists',
    label: 'Headlights',
    meaning: 'How far ahead a car comes out of the dark. At 0 the whole road is lit.',
    unit: 'px',
    max: 500,
    step: 10,
    legacy: 0,
  }),
  bumperCars: toggle({
    ...deluxeOnly(false),
    group: 'Twists',
    label: 'Bumper cars',
    meaning: 'A car that you hit spins off the road. Only an empty tank ends the run.',
    legacy: false,
  }),
};
