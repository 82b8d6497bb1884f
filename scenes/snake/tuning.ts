import { color, defineSchema, endDelay, number, type TuningOf } from '../kit/tuning/schema';
import { deluxeFields } from './deluxe-tuning';
import { LEVEL_SIZE } from './layout';

const cell = {
  group: 'Board',
  unit: 'cells',
  min: 0,
  max: 39,
  step: 1,
  restarts: true,
  only: 'classic',
} as const;

const fields = {
  gridSize: number({
    ...cell,
    otherwise: LEVEL_SIZE,
    label: 'Grid size',
    meaning: 'Cells along each side.',
    min: 4,
    max: 40,
  }),
  startColumn: number({
    ...cell,
    otherwise: 10,
    label: 'Start column',
    meaning: 'Where the snake starts, from 0 at the left.',
  }),
  startRow: number({
    ...cell,
    otherwise: 10,
    label: 'Start row',
    meaning: 'Where the snake starts, from 0 at the top.',
  }),
  firstFoodColumn: number({
    ...cell,
    otherwise: 15,
    label: 'First food column',
    meaning: 'Where the first fruit lies, from 0 at the left.',
  }),
  firstFoodRow: number({
    ...cell,
    otherwise: 10,
    label: 'First food row',
    meaning: 'Where the first fruit lies, from 0 at the top.',
  }),
  stepInterval: number({
    group: 'Snake',
    label: 'Step interval',
    meaning: 'The time to move one cell. Lower is faster.',
    unit: 'ms',
    min: 30,
    max: 500,
    step: 5,
  }),
  queuedTurns: number({
    group: 'Snake',
    label: 'Queued turns',
    meaning: 'How many turns can be entered ahead of the next step.',
    unit: 'turns',
    min: 1,
    max: 4,
    step: 1,
  }),
  foodScore: number({
    group: 'Score',
    label: 'Points per fruit',
    meaning: 'What each fruit adds to the score. Deluxe multiplies it by the level.',
    unit: 'points',
    min: 1,
    max: 100,
    step: 1,
  }),
  ...deluxeFields,
  endDelay,
  lawnColor: color('Lawn', 'The chequered ground.'),
  hedgeColor: color('Hedge', 'The wall around the lawn.'),
  snakeColor: color('Snake', 'The head and body.'),
  markingColor: color('Markings', 'The spots along the back.'),
  foodColor: color('Fruit', 'The fruit and its juice.'),
  stoneColor: color('Stones', 'The walls on the lawn.', 'deluxe'),
  bonusColor: color('Bonus fruit', 'The fruit that does not stay.', 'deluxe'),
};

export type SnakeTuning = TuningOf<typeof fields>;

export default defineSchema(fields, (tuning) => [
  ...(['startColumn', 'startRow', 'firstFoodColumn', 'firstFoodRow'] as const).map(
    (key) =>
      tuning[key] >= tuning.gridSize && {
        key,
        but: `with gridSize ${tuning.gridSize} it must be from 0 to ${tuning.gridSize - 1}`,
      },
  ),
  tuning.startColumn === tuning.firstFoodColumn &&
    tuning.startRow === tuning.firstFoodRow && {
      key: 'firstFoodColumn',
      but: 'that puts the first fruit under the snake; any other cell will do',
    },
  tuning.fastestStep > tuning.stepInterval && {
    key: 'fastestStep',
    but: `it cannot be longer than stepInterval, ${tuning.stepInterval}`,
  },
]);
