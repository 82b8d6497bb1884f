import { color, defineSchema, endDelay, number, type TuningOf } from '../kit/tuning/schema';
import { deluxeFields } from './deluxe-tuning';
import { FLYING, GROUNDED, jumpWindow } from './obstacles';
import { jumpHeight, jumpUnderRoof } from './jump-maths';

/** The tallest jump that leaves the dino big enough to see, and the tightest timing that is asked. */
const MAX_JUMP = 420;
const MIN_WINDOW = 4;

// The jump and the dino's size decide how tall the view is, so they restart the run.
const dino = { group: 'Dino', unit: 'px', step: 1, restarts: true };
const pace = { group: 'Pace', unit: 'px/tick', step: 0.1 };
const obstacles = { group: 'Obstacles', unit: 'px', step: 1 };
const field = { group: 'Field', unit: 'px', step: 10, restarts: true };

const fields = {
  gravity: number({
    ...dino,
    label: 'Gravity',
    meaning: 'How much faster the dino falls each tick.',
    unit: 'px/tick²',
    min: 0.2,
    max: 2,
    step: 0.01,
  }),
  jump: number({
    ...dino,
    label: 'Jump',
    meaning: 'The speed at take-off. Further below zero is stronger.',
    unit: 'px/tick',
    min: -24,
    max: -6,
    step: 0.1,
  }),
  playerSize: number({
    ...dino,
    label: 'Size',
    meaning: 'Its width and its height.',
    min: 24,
    max: 64,
  }),
  forgiveness: number({
    ...dino,
    label: 'Forgiveness',
    meaning: 'How far an obstacle may graze its head, front or back.',
    min: 0,
    max: 8,
  }),
  jumpBuffer: number({
    group: 'Dino',
    label: 'Early press',
    meaning: 'A jump pressed this long before landing still counts.',
    unit: 'ms',
    min: 0,
    max: 300,
    step: 10,
  }),
  speed: number({
    ...pace,
    label: 'Starting speed',
    meaning: 'How fast the run begins.',
    min: 3,
    max: 14,
  }),
  speedRise: number({
    ...pace,
    label: 'Rise',
    meaning: 'The speed added at each step up.',
    min: 0,
    max: 3,
  }),
  riseInterval: number({
    ...pace,
    label: 'Rise every',
    meaning: 'The time between two steps up. 60 ticks are a second.',
    unit: 'ticks',
    min: 200,
    max: 2000,
    step: 10,
  }),
  obstacleHeight: number({
    ...obstacles,
    label: 'Tallest',
    meaning: 'The height of a crystal. The rest are in proportion.',
    min: 20,
    max: 120,
    restarts: true,
  }),
  obstacleWidth: number({
    ...obstacles,
    label: 'Widest',
    meaning: 'The width of the bones. The rest are in proportion.',
    min: 30,
    max: 120,
    restarts: true,
  }),
  recoveryTicks: number({
    ...obstacles,
    label: 'Recovery',
    meaning: 'Obstacles are at least one full jump plus this time apart.',
    unit: 'ticks',
    min: 4,
    max: 90,
  }),
  extraSpacing: number({
    ...obstacles,
    label: 'Extra spacing',
    meaning: 'Up to this much more time is added at random.',
    unit: 'ticks',
    min: 0,
    max: 180,
  }),
  ...deluxeFields,
  ticksPerPoint: number({
    group: 'Score',
    label: 'Time per point',
    meaning: 'The score is the ticks survived, divided by this.',
    unit: 'ticks',
    min: 1,
    max: 60,
    step: 1,
  }),
  fieldWidth: number({
    ...field,
    label: 'Width',
    meaning: 'Wider shows obstacles sooner.',
    min: 500,
    max: 900,
  }),
  ground: number({
    ...field,
    label: 'Ground level',
    meaning: 'The y of the ground. The view follows it, so only the coordinates change.',
    min: 100,
    max: 300,
  }),
  endDelay,
  skyColor: color('Sky', 'The top of the sky by day.'),
  hazeColor: color('Haze', 'The horizon, and the light on the far hills.'),
  rockColor: color('Rock', 'The volcano, the cliffs and the earth.'),
  plantColor: color('Plants', 'Ferns and cactuses.'),
  dinoColor: color('Dino', 'Its skin.'),
  crestColor: color('Crest', 'Its plates, and the pterosaurs.'),
  nightColor: color('Night', 'What the valley fades to after dark.', 'deluxe'),
};

export type DinoTuning = TuningOf<typeof fields>;

export default defineSchema(fields, (tuning) => {
  const height = Math.round(jumpHeight(tuning));
  const kinds = tuning.flyerChance > 0 ? [...GROUNDED, ...FLYING] : GROUNDED;
  const rises = `with gravity ${tuning.gravity} it rises ${height} px`;
  const leeway = (roof: number): number => jumpWindow({ ...tuning, roof }, tuning.speed, kinds);
  const hop = jumpHeight({ ...tuning, jump: -tuning.hopSpeed }) - tuning.jump;
  const hopFits = Math.min(hop, jumpHeight(tuning)) <= jumpHeight(jumpUnderRoof(tuning));
  return [
    height > MAX_JUMP && { key: 'jump', but: `${rises}, and the view has room for ${MAX_JUMP}` },
    leeway(0) < MIN_WINDOW && {
      key: 'jump',
      but: `${rises}, which does not clear every obstacle at speed ${tuning.speed}: strengthen it, or lower gravity, obstacleHeight or obstacleWidth`,
    },
    tuning.roof > 0 &&
      (!hopFits || leeway(tuning.roof) < MIN_WINDOW) && {
        key: 'roof',
        but: 'no hop then passes between it and the obstacles: raise it, or lower hopSpeed or obstacleHeight',
      },
    tuning.topSpeed < tuning.speed && {
      key: 'topSpeed',
      but: `it must be at least speed, ${tuning.speed}`,
    },
    tuning.duckHeight > tuning.playerSize - 10 && {
      key: 'duckHeight',
      but: `with playerSize ${tuning.playerSize} it must be at most ${tuning.playerSize - 10}`,
    },
  ];
});
