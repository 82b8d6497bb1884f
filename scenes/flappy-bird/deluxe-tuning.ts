import { deluxeOnly, number, toggle } from '../kit/tuning/schema';

const gaps = { ...deluxeOnly(0), group: 'Changing gaps', unit: 'px', min: 0, step: 1 };
const chance = { ...deluxeOnly(0), unit: '', min: 0, max: 1, step: 0.01 };
const medal = { ...deluxeOnly(0), group: 'Medals', unit: 'points', min: 1, max: 500, step: 1 };
const twist = { ...deluxeOnly(false), group: 'Twists', legacy: false };

export const deluxeFields = {
  narrowing: number({
    ...gaps,
    label: 'Narrowing',
    meaning: 'How much narrower each gap is than the last.',
    max: 10,
    step: 0.5,
  }),
  narrowestGap: number({
    ...gaps,
    label: 'Narrowest gap',
    meaning: 'Gaps stop narrowing here.',
    min: 70,
    max: 300,
    step: 5,
  }),
  stillPipes: number({
    ...gaps,
    label: 'Warm-up',
    meaning: 'How many pipes come before any moves.',
    unit: 'pipes',
    max: 30,
  }),
  swayChance: number({
    ...chance,
    group: gaps.group,
    label: 'Moving share',
    meaning: 'The share of later pipes that move up and down.',
  }),
  sway: number({
    ...gaps,
    label: 'Travel',
    meaning: 'How far a moving gap goes each way. It is less if the bird could not follow.',
    max: 60,
  }),
  swayPeriod: number({
    ...gaps,
    ...deluxeOnly(4),
    label: 'Rhythm',
    meaning: 'The time to go up, down and back.',
    unit: 's',
    min: 3,
    max: 10,
    step: 0.1,
  }),
  fishChance: number({
    ...chance,
    group: 'Pick-ups',
    label: 'Fish',
    meaning: 'The chance of a fish between two pipes.',
  }),
  bubbleChance: number({
    ...chance,
    group: 'Pick-ups',
    label: 'Bubbles',
    meaning: 'The chance of a bubble, which saves the bird from one pipe.',
  }),
  pickUpScatter: number({
    ...gaps,
    group: 'Pick-ups',
    label: 'Scatter',
    meaning: 'How far a pick-up may lie off the line between two gaps.',
    max: 100,
  }),
  fishScore: number({
    ...medal,
    group: 'Pick-ups',
    label: 'Points per fish',
    meaning: 'What a fish adds to the score.',
    max: 100,
  }),
  bronzeScore: number({ ...medal, label: 'Bronze', meaning: 'The score that wins bronze.' }),
  silverScore: number({ ...medal, label: 'Silver', meaning: 'The score that wins silver.' }),
  goldScore: number({ ...medal, label: 'Gold', meaning: 'The score that wins gold.' }),
  stairs: toggle({
    ...twist,
    label: 'Stairs',
    meaning: 'Gaps climb by the largest step to the top, then descend to the sea.',
  }),
  upsideDown: toggle({
    ...twist,
    label: 'Upside down',
    meaning: 'The bird floats up, and a flap dives.',
    restarts: true,
  }),
  sight: number({
    ...gaps,
    group: twist.group,
    label: 'Fog',
    meaning: 'How far ahead of the bird a pipe comes into sight. At 0 there is no fog.',
    max: 400,
    step: 10,
    legacy: 0,
  }),
};
