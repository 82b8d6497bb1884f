import { color, defineSchema, endDelay, number, type TuningOf } from '../kit/tuning/schema';

const tray = { group: 'Tray', step: 1, restarts: true };

const fields = {
  gridSize: number({
    ...tray,
    label: 'Grid size',
    meaning: 'Cells along each side.',
    unit: 'cells',
    min: 3,
    max: 6,
  }),
  startTiles: number({
    ...tray,
    label: 'Starting tiles',
    meaning: 'Tiles on the tray before the first move.',
    unit: 'tiles',
    min: 1,
    max: 8,
  }),
  goalDoublings: number({
    ...tray,
    label: 'Goal',
    meaning: 'The winning tile, in doublings: 8 is 256, 11 is 2048.',
    unit: 'doublings',
    min: 3,
    max: 14,
  }),
  twoChance: number({
    group: 'Moves',
    label: 'Chance of a 2',
    meaning: 'How often a new tile is a 2. The rest are 4s.',
    unit: '%',
    min: 0,
    max: 100,
    step: 1,
  }),
  undoDepth: number({
    group: 'Moves',
    label: 'Undo depth',
    meaning: 'How many moves in a row can be taken back.',
    unit: 'moves',
    min: 1,
    max: 20,
    step: 1,
  }),
  slideTime: number({
    group: 'Moves',
    label: 'Slide time',
    meaning: 'How long tiles are seen to travel. The next move never waits for it.',
    unit: 'ms',
    min: 30,
    max: 400,
    step: 10,
  }),
  endDelay,
  wallColor: color('Wall', 'The shop behind the tray.'),
  awningColor: color('Awning', 'The stripes along the top.'),
  trayColor: color('Tray', 'The tray and its moulds.'),
  smallTileColor: color('Small tiles', 'The 2. Tiles blend from here to the 32.'),
  middleTileColor: color('Middle tiles', 'The 32.'),
  largeTileColor: color('Large tiles', 'The 256. Tiles blend from here to the 1024.'),
  goalTileColor: color('Goal tiles', 'The 2048, the crown and the confetti.'),
};

export type MergeTuning = TuningOf<typeof fields>;

export default defineSchema(fields, ({ gridSize, goalDoublings }) => [
  goalDoublings > gridSize * gridSize && {
    key: 'goalDoublings',
    but: `a tray with gridSize ${gridSize} has room for ${gridSize * gridSize} doublings at most`,
  },
]);
