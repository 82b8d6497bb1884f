import {
  color,
  defineSchema,
  deluxeOnly,
  endDelay,
  number,
  type TuningOf,
} from '../kit/tuning/schema';

const points = { group: 'Score', unit: 'points', min: 0, max: 500, step: 5 };

const fields = {
  computerDelay: number({
    group: 'Computer',
    label: 'Computer delay',
    meaning: 'How long the computer waits before it moves. No mark can be placed meanwhile.',
    unit: 'ms',
    min: 50,
    max: 3000,
    step: 50,
  }),
  mediumForesight: number({
    ...deluxeOnly(0),
    group: 'Computer',
    label: 'Medium foresight',
    meaning: 'The share of moves that Medium plays perfectly. On the rest it only wins or blocks.',
    unit: '',
    min: 0,
    max: 1,
    step: 0.05,
  }),
  seriesRounds: number({
    ...deluxeOnly(1),
    group: 'Series',
    label: 'Rounds',
    meaning: 'The length of a series. With an even number, each side starts equally often.',
    unit: 'rounds',
    min: 2,
    max: 8,
    step: 1,
    restarts: true,
  }),
  roundPause: number({
    ...deluxeOnly(0),
    group: 'Series',
    label: 'Pause between rounds',
    meaning: 'How long a finished round stays before a wave clears it.',
    unit: 'ms',
    min: 500,
    max: 4000,
    step: 50,
  }),
  winScore: number({ ...points, label: 'Win', meaning: 'The points for winning a round.' }),
  drawScore: number({ ...points, label: 'Draw', meaning: 'The points for a drawn round.' }),
  lossScore: number({ ...points, label: 'Loss', meaning: 'The points for losing a round.' }),
  endDelay,
  skyColor: color('Sky', 'The top of the evening sky.'),
  seaColor: color('Sea', 'The water and its waves.'),
  sandColor: color('Sand', 'The beach and the grid drawn in it.'),
  crossColor: color('X', 'The starfish.'),
  ringColor: color('O', 'The swim ring.'),
};

export type TicTacToeTuning = TuningOf<typeof fields>;

export default defineSchema(fields);
