import { color, defineSchema, endDelay, number, type TuningOf } from '../kit/tuning/schema';
import { deluxeFields } from './deluxe-tuning';

const court = { group: 'Court', unit: 'px', step: 10, restarts: true };
const size = { group: 'Paddles', unit: 'px', step: 1 };
const pace = { group: 'Paddles', unit: 'px/tick', step: 0.5 };
const ball = { group: 'Ball', unit: 'px/tick', step: 0.5 };
const angle = { group: 'Ball', unit: '°', step: 1 };

const fields = {
  fieldWidth: number({
    ...court,
    label: 'Width',
    meaning: 'From goal to goal.',
    min: 400,
    max: 900,
  }),
  fieldHeight: number({
    ...court,
    label: 'Height',
    meaning: 'From bank to bank.',
    min: 250,
    max: 600,
  }),
  paddleLength: number({
    ...size,
    label: 'Length',
    meaning: 'Longer is easier, for both sides.',
    min: 30,
    max: 160,
  }),
  paddleThickness: number({
    ...size,
    label: 'Thickness',
    meaning: 'Thicker saves more late balls.',
    min: 6,
    max: 20,
  }),
  paddleKeySpeed: number({
    ...pace,
    label: 'Key speed',
    meaning: 'How fast keys move a paddle.',
    min: 2,
    max: 16,
  }),
  paddleDragSpeed: number({
    ...pace,
    label: 'Drag speed',
    meaning: 'How fast a paddle follows a finger or the mouse.',
    min: 4,
    max: 80,
  }),
  computerSpeed: number({
    ...pace,
    only: 'classic',
    otherwise: 0,
    label: 'Computer speed',
    meaning: 'How fast it chases the ball. Only a ball that climbs or falls faster gets past.',
    min: 1,
    max: 10,
  }),
  ballSize: number({
    ...ball,
    label: 'Size',
    meaning: 'The width of the ball.',
    unit: 'px',
    min: 6,
    max: 30,
    step: 1,
  }),
  serveSpeed: number({
    ...ball,
    label: 'Serve speed',
    meaning: 'Its speed at the start of each rally.',
    min: 3,
    max: 14,
  }),
  speedGain: number({
    ...ball,
    label: 'Gain per hit',
    meaning: 'How much faster each return makes it.',
    unit: '%',
    min: 0,
    max: 25,
  }),
  maxSpeed: number({
    ...ball,
    label: 'Top speed',
    meaning: 'Returns stop adding speed here.',
    min: 3,
    max: 24,
  }),
  maxAngle: number({
    ...angle,
    label: 'Edge angle',
    meaning: 'The slant off either end of a paddle. The middle sends it straight.',
    min: 20,
    max: 75,
  }),
  serveAngle: number({
    ...angle,
    label: 'Serve angle',
    meaning: 'The steepest slant of a serve.',
    min: 5,
    max: 60,
  }),
  serveDelay: number({
    group: 'Match',
    label: 'Serve delay',
    meaning: 'The wait before each serve.',
    unit: 'ms',
    min: 200,
    max: 3000,
    step: 50,
  }),
  winningPoints: number({
    group: 'Match',
    label: 'Points to win',
    meaning: 'The first side with this many wins.',
    unit: 'points',
    min: 1,
    max: 11,
    step: 1,
    restarts: true,
  }),
  ...deluxeFields,
  endDelay,
  iceColor: color('Ice', 'The frozen pond.'),
  snowColor: color('Snow', 'The banks and the lines on the ice.'),
  leftColor: color('Left side', "The penguin's paddle, hat and points."),
  rightColor: color('Right side', 'The fox, its paddle and its points.'),
  ballColor: color('Ball', 'The snowball and its trail.'),
};

export type PongTuning = TuningOf<typeof fields>;

export default defineSchema(fields, (tuning) => [
  tuning.serveSpeed > tuning.maxSpeed && {
    key: 'serveSpeed',
    but: `it must be at most maxSpeed, ${tuning.maxSpeed}`,
  },
  tuning.serveAngle > tuning.maxAngle && {
    key: 'serveAngle',
    but: `it must be at most maxAngle, ${tuning.maxAngle}`,
  },
]);
