import { color, defineSchema, endDelay, number, type TuningOf } from '../kit/tuning/schema';
import { deluxeFields } from './deluxe-tuning';
import { riseAfter, tapTicks, tightestGap } from './flight';

const field = { group: 'Field', unit: 'px', min: 400, max: 800, step: 10, restarts: true };
const bird = { group: 'Bird', unit: 'px', step: 1 };
const pipes = { group: 'Pipes', unit: 'px', step: 5 };

const fields = {
  gravity: number({
    ...bird,
    label: 'Gravity',
    meaning: 'How much faster the bird falls each tick.',
    unit: 'px/tick²',
    min: 0.1,
    max: 1.2,
    step: 0.01,
  }),
  jump: number({
    ...bird,
    label: 'Flap',
    meaning: 'The speed that a flap gives. Further below zero is stronger.',
    unit: 'px/tick',
    min: -14,
    max: -3,
    step: 0.1,
  }),
  birdSize: number({
    ...bird,
    label: 'Size',
    meaning: 'The width of the circle that must not touch a pipe.',
    min: 16,
    max: 50,
  }),
  speed: number({
    ...pipes,
    label: 'Speed',
    meaning: 'How fast the pipes come.',
    unit: 'px/tick',
    min: 1,
    max: 6,
    step: 0.05,
  }),
  gap: number({ ...pipes, label: 'Gap', meaning: 'The height of the opening.', min: 70, max: 300 }),
  pipeWidth: number({
    ...pipes,
    label: 'Width',
    meaning: 'A wider pipe takes longer to get through.',
    min: 30,
    max: 120,
  }),
  pipeSpacing: number({
    ...pipes,
    label: 'Spacing',
    meaning: 'From the front of one pipe to the front of the next.',
    min: 180,
    max: 500,
  }),
  maxGapShift: number({
    ...pipes,
    label: 'Largest step',
    meaning:
      'How far a gap may lie above or below the last. It is less if the bird could not get there.',
    min: 0,
    max: 300,
  }),
  gapMargin: number({
    ...pipes,
    label: 'Shortest pipe',
    meaning: 'How close a gap may come to the ceiling or the sea.',
    min: 20,
    max: 120,
  }),
  tapRate: number({
    ...pipes,
    label: 'Tapping needed',
    meaning: 'No climb between two gaps needs faster tapping than this.',
    unit: 'taps/s',
    min: 2,
    max: 8,
    step: 0.5,
  }),
  pipeScore: number({
    group: 'Score',
    label: 'Points per pipe',
    meaning: 'What passing a pipe adds to the score.',
    unit: 'points',
    min: 1,
    max: 100,
    step: 1,
  }),
  ...deluxeFields,
  fieldWidth: number({ ...field, label: 'Width', meaning: 'Wider shows more pipes ahead.' }),
  fieldHeight: number({ ...field, label: 'Height', meaning: 'From the ceiling to the sea.' }),
  endDelay,
  skyColor: color('Sky', 'The top of the sky.'),
  horizonColor: color('Horizon', 'The glow low in the sky.'),
  seaColor: color('Sea', 'The water and the far islands.'),
  pipeColor: color('Pipes', 'The metal of the pipes.'),
  birdColor: color('Bird', 'Its back and wings.'),
  beakColor: color('Beak', 'Its beak and feet.'),
};

export type FlappyTuning = TuningOf<typeof fields>;

export default defineSchema(fields, (tuning) => {
  const { gap, narrowing, narrowestGap, gapMargin, sway, fieldHeight } = tuning;
  const needed = tightestGap(tuning);
  const tooTight = `with this gravity, jump and birdSize the bird needs a gap of at least ${needed}`;
  const room = fieldHeight - 2 * (gapMargin + sway);
  return [
    gap < needed && { key: 'gap', but: tooTight },
    narrowing > 0 && narrowestGap < needed && { key: 'narrowestGap', but: tooTight },
    gap > room && {
      key: 'gap',
      but: `fieldHeight ${fieldHeight} and gapMargin ${gapMargin} leave room for ${room} at most`,
    },
    riseAfter(tuning, tapTicks(tuning)) < 0 && {
      key: 'gravity',
      but: `the bird then sinks at ${tuning.tapRate} taps a second: lower it, strengthen jump or raise tapRate`,
    },
    tuning.silverScore < tuning.bronzeScore && {
      key: 'silverScore',
      but: `it must be at least bronzeScore, ${tuning.bronzeScore}`,
    },
    tuning.goldScore < tuning.silverScore && {
      key: 'goldScore',
      but: `it must be at least silverScore, ${tuning.silverScore}`,
    },
  ];
});
