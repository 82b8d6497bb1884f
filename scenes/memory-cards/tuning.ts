import {
  color,
  defineSchema,
  deluxeOnly,
  endDelay,
  number,
  type TuningOf,
} from '../kit/tuning/schema';
import { SNACKS } from './rules';

const MAX_ROWS = 6;
const board = { group: 'Board', step: 1, restarts: true, only: 'classic' } as const;
const clock = { group: 'Time', unit: 's', min: 10, max: 300, step: 5 };
const points = { group: 'Score', unit: 'points', min: 0, step: 1 };

const fields = {
  pairs: number({
    ...board,
    otherwise: 8,
    label: 'Pairs',
    meaning: 'How many pairs are dealt.',
    unit: 'pairs',
    min: 2,
    max: SNACKS.length,
  }),
  columns: number({
    ...board,
    otherwise: 4,
    label: 'Columns',
    meaning: 'How many cards lie in a row.',
    unit: 'cards',
    min: 3,
    max: 8,
  }),
  timeLimit: number({
    ...clock,
    label: 'Time limit',
    meaning: 'The time to find every pair. In Deluxe, on the 4×4 board.',
  }),
  timeLimit6x4: number({
    ...clock,
    ...deluxeOnly(0),
    label: 'Time limit, 6×4',
    meaning: 'The time to find the 12 pairs of the 6×4 board.',
  }),
  timeLimit6x6: number({
    ...clock,
    ...deluxeOnly(0),
    label: 'Time limit, 6×6',
    meaning: 'The time to find the 18 pairs of the 6×6 board.',
  }),
  warningTime: number({
    ...clock,
    label: 'Warning',
    meaning: 'For how many last seconds the clock turns red and ticks.',
    min: 0,
    max: 60,
    step: 1,
  }),
  flipBackDelay: number({
    group: 'Time',
    label: 'Flip-back delay',
    meaning: 'How long two cards that do not match stay up. No other card turns meanwhile.',
    unit: 'ms',
    min: 200,
    max: 3000,
    step: 50,
  }),
  readingTime: number({
    ...clock,
    label: 'Reading time',
    meaning: 'With a deck of your own, added to the time limit for each pair dealt.',
    min: 0,
    max: 30,
    step: 1,
    legacy: 5,
  }),
  readingDelay: number({
    group: 'Time',
    label: 'Reading delay',
    meaning: 'With a deck of your own, added to the flip-back delay for each character to read.',
    unit: 'ms',
    min: 0,
    max: 200,
    step: 10,
    legacy: 50,
  }),
  matchScore: number({
    ...points,
    label: 'Points per pair',
    meaning: 'What a pair is worth before moves and time are counted.',
    max: 500,
  }),
  movePenalty: number({
    ...points,
    label: 'Cost per move',
    meaning: 'Taken off a pair for each move so far, its own included. A move is two cards.',
    max: 20,
  }),
  secondScore: number({
    ...points,
    label: 'Points per second left',
    meaning: 'Added to a pair for each second on the clock.',
    max: 20,
  }),
  clearBonus: number({
    ...points,
    label: 'Finish bonus',
    meaning: 'Added for each second on the clock when the last pair is found.',
    max: 100,
  }),
  streakBonus: number({
    ...points,
    ...deluxeOnly(0),
    label: 'Streak bonus',
    meaning: 'Added once to the second pair in a row, twice to the third, and so on.',
    max: 200,
  }),
  endDelay,
  clothColor: color('Tablecloth', 'The checked cloth under the cards.'),
  backColor: color('Card back', 'The side that hides the snack.'),
  faceColor: color('Card face', 'The ground behind each snack.'),
  matchColor: color('Matched', 'Found pairs, the clock and the first player.'),
  rivalColor: color('Second player', 'The pairs that the second player has found.', 'deluxe'),
};

export type MemoryTuning = TuningOf<typeof fields>;

export default defineSchema(fields, ({ pairs, columns }) => [
  pairs * 2 > columns * MAX_ROWS && {
    key: 'pairs',
    but: `${columns} columns hold at most ${(columns * MAX_ROWS) / 2} pairs; add a column first`,
  },
  pairs * 2 < columns && {
    key: 'columns',
    but: `${pairs} pairs fill at most ${pairs * 2} columns`,
  },
]);
