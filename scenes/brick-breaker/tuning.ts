import { color, defineSchema, endDelay, number, type TuningOf } from '../kit/tuning/schema';
import { deluxeFields } from './deluxe-tuning';
import { LEVEL_SIZE, paddleTop, wallHeight, wallWidth } from './layout';

const field = { group: 'Field', unit: 'px', min: 300, max: 800, step: 10, restarts: true };
const paddle = { group: 'Paddle', unit: 'px', step: 1 };
const ball = { group: 'Ball', unit: '°', step: 1 };
const wall = { group: 'Bricks', unit: 'px', step: 1, restarts: true };
const grid = { ...wall, only: 'classic', otherwise: LEVEL_SIZE } as const;

const fields = {
  fieldWidth: number({ ...field, label: 'Width', meaning: 'From wall to wall.' }),
  fieldHeight: number({ ...field, label: 'Height', meaning: 'From the ceiling to the pit.' }),
  paddleWidth: number({
    ...paddle,
    label: 'Width',
    meaning: 'Wider is easier.',
    min: 30,
    max: 250,
  }),
  paddleHeight: number({
    ...paddle,
    label: 'Height',
    meaning: 'Taller saves more balls from the side.',
    min: 8,
    max: 30,
  }),
  paddleKeySpeed: number({
    ...paddle,
    label: 'Key speed',
    meaning: 'How fast keys move it.',
    unit: 'px/tick',
    min: 2,
    max: 20,
    step: 0.5,
  }),
  paddleDragSpeed: number({
    ...paddle,
    label: 'Drag speed',
    meaning: 'How fast it follows a finger or the mouse.',
    unit: 'px/tick',
    min: 4,
    max: 100,
  }),
  ballRadius: number({
    ...ball,
    label: 'Radius',
    meaning: 'The size of the ball.',
    unit: 'px',
    min: 4,
    max: 16,
  }),
  ballSpeed: number({
    ...ball,
    label: 'Speed',
    meaning: 'It never changes in flight.',
    unit: 'px/tick',
    min: 2,
    max: 16,
    step: 0.5,
  }),
  minAngle: number({
    ...ball,
    label: 'Centre angle',
    meaning: 'The tilt from vertical off the middle of the paddle.',
    min: 1,
    max: 45,
  }),
  maxAngle: number({
    ...ball,
    label: 'Edge angle',
    meaning: 'The tilt from vertical off either end of the paddle.',
    min: 15,
    max: 75,
  }),
  rows: number({
    ...grid,
    label: 'Rows',
    meaning: 'Rows of bricks.',
    unit: 'rows',
    min: 1,
    max: 12,
  }),
  columns: number({
    ...grid,
    label: 'Columns',
    meaning: 'Bricks in each row.',
    unit: 'columns',
    min: 1,
    max: 16,
  }),
  brickWidth: number({
    ...wall,
    label: 'Width',
    meaning: 'The width of one brick.',
    min: 20,
    max: 120,
  }),
  brickHeight: number({
    ...wall,
    label: 'Height',
    meaning: 'The height of one brick.',
    min: 10,
    max: 40,
  }),
  brickGap: number({
    ...wall,
    label: 'Gap',
    meaning: 'The space between bricks.',
    min: 0,
    max: 20,
  }),
  wallTop: number({
    ...wall,
    label: 'Headroom',
    meaning: 'The space above the top row.',
    min: 0,
    max: 200,
  }),
  brickScore: number({
    group: 'Score',
    label: 'Points per brick',
    meaning: 'What each hit on a brick adds to the score.',
    unit: 'points',
    min: 1,
    max: 100,
    step: 1,
  }),
  ...deluxeFields,
  endDelay,
  skyColor: color('Sky', 'The night behind the wall.'),
  topBrickColor: color('Top bricks', 'The top row. The rows between blend.'),
  bottomBrickColor: color('Bottom bricks', 'The bottom row.'),
  paddleColor: color('Paddle', 'The paddle.'),
  ballColor: color('Ball', 'The ball and its trail.'),
  accentColor: color('Accent bricks', 'The details in the levels’ pictures.', 'deluxe'),
  armourColor: color(
    'Tough bricks',
    'Bricks that take two hits. Those that take three are darker.',
    'deluxe',
  ),
};

export type BrickTuning = TuningOf<typeof fields>;

export default defineSchema(fields, (tuning) => {
  const lowest = paddleTop(tuning) - 6 * tuning.ballRadius;
  const bottom = tuning.wallTop + wallHeight(tuning);
  const widened = tuning.paddleWidth * tuning.wideScale;
  // Levels fix the rows and columns, so there the bricks' size is to blame.
  const hasLevels = tuning.lastLevel > 0;
  return [
    wallWidth(tuning) > tuning.fieldWidth && {
      key: hasLevels ? 'brickWidth' : 'columns',
      but: `${tuning.columns} bricks of ${tuning.brickWidth} px with brickGap ${tuning.brickGap} make a wall ${wallWidth(tuning)} px wide, and fieldWidth allows ${tuning.fieldWidth}`,
    },
    bottom > lowest && {
      key: hasLevels ? 'brickHeight' : 'rows',
      but: `the wall then reaches down to ${bottom} px, and the paddle needs it to stop by ${lowest}`,
    },
    tuning.minAngle > tuning.maxAngle && {
      key: 'minAngle',
      but: `it must be at most maxAngle, ${tuning.maxAngle}`,
    },
    widened > tuning.fieldWidth && {
      key: 'wideScale',
      but: `the paddle is then ${Math.round(widened)} px wide, and fieldWidth allows ${tuning.fieldWidth}`,
    },
    tuning.firstLevel > tuning.lastLevel && {
      key: 'firstLevel',
      but: `it must be at most lastLevel, ${tuning.lastLevel}`,
    },
  ];
});
