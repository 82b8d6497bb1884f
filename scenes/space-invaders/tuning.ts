import { color, defineSchema, endDelay, number, type TuningOf } from '../kit/tuning/schema';
import { deluxeFields } from './deluxe-tuning';
import { fleetSpan, MARGIN, SHIELD_WIDTH, shieldTop } from './layout';

const field = { group: 'Field', unit: 'px', min: 360, max: 800, step: 10, restarts: true };
const ship = { group: 'Ship', unit: 'px/tick', step: 0.5 };
const fleet = { group: 'Fleet', unit: 'px', step: 1, restarts: true };
const march = { group: 'March', unit: 'px', step: 1 };

const fields = {
  fieldWidth: number({
    ...field,
    label: 'Width',
    meaning: 'Wider gives a longer march between drops.',
  }),
  fieldHeight: number({
    ...field,
    label: 'Height',
    meaning: 'Taller gives more drops before a landing.',
  }),
  shipWidth: number({
    ...ship,
    label: 'Width',
    meaning: 'The size of the ship.',
    unit: 'px',
    min: 24,
    max: 80,
    step: 1,
  }),
  shipKeySpeed: number({
    ...ship,
    label: 'Key speed',
    meaning: 'How fast keys move it.',
    min: 2,
    max: 12,
  }),
  shipDragSpeed: number({
    ...ship,
    label: 'Drag speed',
    meaning: 'How fast it follows a finger or the mouse.',
    min: 3,
    max: 60,
  }),
  bulletSpeed: number({
    ...ship,
    label: 'Bullet speed',
    meaning: 'Faster bullets need less lead.',
    min: 3,
    max: 24,
  }),
  fireCooldown: number({
    ...ship,
    label: 'Reload time',
    meaning: 'The least time between two shots.',
    unit: 'ticks',
    min: 5,
    max: 60,
    step: 1,
  }),
  rows: number({
    ...fleet,
    label: 'Rows',
    meaning: 'Ranks of aliens.',
    unit: 'rows',
    min: 1,
    max: 8,
  }),
  columns: number({
    ...fleet,
    label: 'Columns',
    meaning: 'Aliens in each rank.',
    unit: 'columns',
    min: 1,
    max: 14,
  }),
  alienSize: number({
    ...fleet,
    label: 'Alien size',
    meaning: 'The width and height of each target.',
    min: 16,
    max: 44,
  }),
  alienGap: number({
    ...fleet,
    label: 'Gap',
    meaning: 'The space between aliens, through which shots miss.',
    min: 2,
    max: 24,
  }),
  fleetTop: number({
    ...fleet,
    label: 'Start height',
    meaning: 'The space above the back rank at the start.',
    min: 20,
    max: 200,
  }),
  marchSpeed: number({
    ...march,
    label: 'Speed',
    meaning: 'How fast the full fleet moves sideways.',
    unit: 'px/tick',
    min: 0.2,
    max: 4,
    step: 0.05,
  }),
  drop: number({
    ...march,
    label: 'Drop',
    meaning: 'How far it descends at each edge.',
    min: 5,
    max: 50,
  }),
  alienScore: number({
    group: 'Score',
    label: 'Points per alien',
    meaning: 'What each alien adds to the score.',
    unit: 'points',
    min: 1,
    max: 100,
    step: 1,
  }),
  ...deluxeFields,
  endDelay,
  spaceColor: color('Space', 'The sky behind the fleet.'),
  groundColor: color('Moon', 'The ground and the hills.'),
  shipColor: color('Ship', 'The ship and its bullets.'),
  backRankColor: color('Back rank', 'The one-eyed jellies.'),
  middleRankColor: color('Middle ranks', 'The moths.'),
  frontRankColor: color('Front ranks', 'The three-eyed toads.'),
  shieldColor: color('Shields', 'The crystal shields.', 'deluxe'),
  bombColor: color('Bombs', "The aliens' bombs and the saucer.", 'deluxe'),
};

export type InvadersTuning = TuningOf<typeof fields>;

export default defineSchema(fields, (tuning) => {
  const width = fleetSpan(tuning.columns, tuning);
  const widest = tuning.fieldWidth - 2 * MARGIN - tuning.alienSize;
  const bottom = tuning.fleetTop + fleetSpan(tuning.rows, tuning);
  const mostShields = Math.floor(tuning.fieldWidth / (SHIELD_WIDTH + 20));
  return [
    width > widest && {
      key: 'columns',
      but: `the fleet is then ${width} px wide, and it can march only if it is at most ${widest}`,
    },
    bottom > shieldTop(tuning) && {
      key: 'rows',
      but: `the fleet then starts down at ${bottom} px, and the ship needs it to stop by ${shieldTop(tuning)}`,
    },
    tuning.shields > mostShields && {
      key: 'shields',
      but: `fieldWidth ${tuning.fieldWidth} has room for ${mostShields} with gaps to shoot through`,
    },
  ];
});
