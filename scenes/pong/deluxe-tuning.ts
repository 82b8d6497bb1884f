import { deluxeOnly, number } from '../kit/tuning/schema';

const spin = { ...deluxeOnly(0), group: 'Spin', min: 0, step: 0.05 };
const opponent = { ...deluxeOnly(0), group: 'Opponent' };
const speed = {
  ...opponent,
  meaning: 'How fast its paddle moves.',
  unit: 'px/tick',
  min: 1,
  max: 12,
  step: 0.5,
};
const error = {
  ...opponent,
  meaning: 'The most it misjudges a ball at serve speed. Faster balls add to it.',
  unit: 'px',
  min: 0,
  max: 120,
  step: 1,
};
const score = { ...deluxeOnly(0), group: 'Score', unit: 'points', min: 0, max: 500, step: 1 };

export const deluxeFields = {
  spin: number({
    ...spin,
    label: 'Curl',
    meaning: 'How sharply the ball bends off a paddle that is moving at key speed.',
    unit: '°/tick',
    max: 2,
  }),
  spinFade: number({
    ...spin,
    label: 'Fade',
    meaning: 'How quickly a curl straightens out.',
    unit: '%/tick',
    max: 10,
  }),
  readInterval: number({
    ...opponent,
    label: 'Time between looks',
    meaning: 'Each look assumes a straight line, so longer makes curls more deadly.',
    unit: 'ms',
    min: 50,
    max: 1500,
    step: 50,
  }),
  easySpeed: number({ ...speed, label: 'Easy speed' }),
  easyError: number({ ...error, label: 'Easy error' }),
  mediumSpeed: number({ ...speed, label: 'Medium speed' }),
  mediumError: number({ ...error, label: 'Medium error' }),
  hardSpeed: number({ ...speed, label: 'Hard speed' }),
  hardError: number({ ...error, label: 'Hard error' }),
  pointScore: number({
    ...score,
    otherwise: 1,
    label: 'Per point',
    meaning: 'For each ball that gets past the computer.',
    min: 1,
  }),
  returnScore: number({
    ...score,
    label: 'Per return',
    meaning: 'For each ball that the player sends back.',
    max: 50,
  }),
  marginScore: number({
    ...score,
    label: 'Winning margin',
    meaning: 'For each point by which the player wins the match.',
  }),
};
