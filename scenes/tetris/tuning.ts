import {
  color,
  defineSchema,
  endDelay,
  number,
  toggle,
  type ColorField,
  type NumberField,
  type TuningOf,
} from '../kit/tuning/schema';

const well = { group: 'Well', unit: 'cells', step: 1, restarts: true };
const speed = { group: 'Speed', step: 1 };
const handling = { group: 'Handling', unit: 'ms', step: 10 };
const goal = { group: 'Goal', min: 0, restarts: true, legacy: 0 };
const drop = { group: 'Bonuses', unit: 'points', min: 0, max: 10, step: 1 };

function points(group: string, label: string, what: string, legacy?: number): NumberField {
  const meaning = `Points for ${what}, times the level.`;
  return number({ group, label, meaning, unit: 'points', min: 0, max: 5000, step: 10, legacy });
}

const pieceColor = (kind: string): ColorField =>
  color(`${kind} piece`, `The tiles of the ${kind}.`);

const fields = {
  columns: number({ ...well, label: 'Width', meaning: 'Cells in a row.', min: 6, max: 14 }),
  rows: number({ ...well, label: 'Height', meaning: 'Rows below the line.', min: 12, max: 24 }),
  nextCount: number({
    group: 'Well',
    label: 'Next pieces',
    meaning: 'How many coming pieces are shown.',
    unit: 'pieces',
    min: 1,
    max: 6,
    step: 1,
  }),
  lineGoal: number({
    ...goal,
    label: 'Line goal',
    meaning:
      'Clearing this many rows wins. Rows are then the score, and time ranks the wins. 0 is endless.',
    unit: 'rows',
    max: 200,
    step: 1,
  }),
  timeLimit: number({
    ...goal,
    label: 'Time limit',
    meaning: 'The run ends after this long. 0 is no limit.',
    unit: 's',
    max: 600,
    step: 5,
  }),
  firstRowTime: number({
    ...speed,
    label: 'First fall time',
    meaning: 'The time to fall one row at level 1.',
    unit: 'ms',
    min: 100,
    max: 2000,
    step: 10,
  }),
  speedUp: number({
    ...speed,
    label: 'Fall time kept',
    meaning: 'The share of the fall time left after each level. Lower speeds up sooner.',
    unit: '×',
    min: 0.6,
    max: 1,
    step: 0.01,
  }),
  speedUpGrowth: number({
    ...speed,
    label: 'Steepening',
    meaning: 'Taken off that share for each level, so that late levels bite harder.',
    unit: '×',
    min: 0,
    max: 0.015,
    step: 0.001,
  }),
  topSpeedLevel: number({
    ...speed,
    label: 'Top speed level',
    meaning: 'Pieces fall no faster after this level.',
    unit: '',
    min: 1,
    max: 30,
  }),
  linesPerLevel: number({
    ...speed,
    label: 'Lines per level',
    meaning: 'Rows to clear for each new level.',
    unit: 'rows',
    min: 1,
    max: 30,
  }),
  softDropFactor: number({
    ...handling,
    label: 'Soft drop',
    meaning:
      'How many times faster a piece falls while it is pushed down, unless the player chooses a speed.',
    unit: '×',
    min: 2,
    max: 100,
    step: 1,
  }),
  lockDelay: number({
    ...handling,
    label: 'Lock delay',
    meaning: 'How long a landed piece can still be moved.',
    min: 100,
    max: 2000,
  }),
  lockResets: number({
    ...handling,
    label: 'Lock resets',
    meaning: 'How many moves and turns restart that delay, until the piece gets lower.',
    unit: 'moves',
    min: 0,
    max: 30,
    step: 1,
  }),
  dropGuard: number({
    ...handling,
    label: 'Drop guard',
    meaning: 'A hard drop this soon after a piece locks by itself is taken as late, and ignored.',
    min: 0,
    max: 300,
  }),
  keepCharge: toggle({
    group: 'Handling',
    label: 'Keep repeat charge',
    meaning: 'A held Left or Right repeats again at once after a tap of the other.',
    legacy: false,
  }),
  single: points('Clears', 'Single', 'one row'),
  double: points('Clears', 'Double', 'two rows at once'),
  triple: points('Clears', 'Triple', 'three rows at once'),
  quad: points('Clears', 'Quad', 'four rows at once'),
  mini: points('T-spins', 'Mini', 'a mini T-spin that clears nothing'),
  miniSingle: points('T-spins', 'Mini single', 'a mini T-spin that clears one row'),
  miniDouble: points('T-spins', 'Mini double', 'a mini T-spin that clears two rows'),
  spin: points('T-spins', 'T-spin', 'a full T-spin that clears nothing'),
  spinSingle: points('T-spins', 'T-spin single', 'a full T-spin that clears one row'),
  spinDouble: points('T-spins', 'T-spin double', 'a full T-spin that clears two rows'),
  spinTriple: points('T-spins', 'T-spin triple', 'a full T-spin that clears three rows'),
  backToBack: number({
    group: 'Bonuses',
    label: 'Back-to-back',
    meaning: 'Multiplies a quad or T-spin clear when the clear before it was one too.',
    unit: '×',
    min: 1,
    max: 3,
    step: 0.1,
  }),
  combo: points('Bonuses', 'Combo', 'each step of a run of pieces that all clear rows'),
  softDropScore: number({
    ...drop,
    label: 'Soft drop',
    meaning: 'Points for each row of a soft drop.',
  }),
  hardDropScore: number({
    ...drop,
    label: 'Hard drop',
    meaning: 'Points for each row of a hard drop.',
  }),
  allClearByLines: toggle({
    group: 'All clears',
    label: 'Pay by rows',
    meaning: 'Off, every all clear pays the same as one made with a quad.',
    legacy: false,
  }),
  allClearSingle: points('All clears', 'With a single', 'emptying the well with one row', 800),
  allClearDouble: points('All clears', 'With a double', 'emptying the well with two rows', 1200),
  allClearTriple: points('All clears', 'With a triple', 'emptying the well with three rows', 1800),
  allClear: points('All clears', 'With a quad', 'emptying the well with four rows'),
  allClearBackToBack: points(
    'All clears',
    'With a back-to-back quad',
    'emptying the well with a back-to-back quad',
    3200,
  ),
  endDelay,
  skyColor: color('Sky', 'The night, the town and the back of the well.'),
  frameColor: color('Scaffold', 'The timber round the well and the side panels.'),
  colorI: pieceColor('I'),
  colorO: pieceColor('O'),
  colorT: pieceColor('T'),
  colorS: pieceColor('S'),
  colorZ: pieceColor('Z'),
  colorJ: pieceColor('J'),
  colorL: pieceColor('L'),
};

export type TetrisTuning = TuningOf<typeof fields>;

export default defineSchema(fields);
