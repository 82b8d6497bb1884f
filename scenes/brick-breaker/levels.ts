import { cellsWith } from '../kit/levels/grid';
import { stamp } from '../kit/levels/picture';
import { limitLevels } from '../kit/levels/progress';
import { defineGrid, type Level, type OwnArt } from '../kit/levels/spec';
import { middleOf } from '../kit/run/maths';
import { sprite, type Sprite, type Sprites } from '../kit/stage/art';
import { put } from '../kit/stage/thumbnail';
import { brickArt, spriteOf } from './art';
import { ALL_LEVELS } from './deluxe-tuning';
import { LEVEL_SIZE, paddleTop, wallHeight, wallWidth } from './layout';
import file from './levels.json';
import { ballTravel, ballTravelPerHit } from './par.json';
import released from './released-levels.json';
import type { BrickTuning } from './tuning';
import { buildWall } from './wall';

function draw(level: Level, tuning: BrickTuning, own?: OwnArt<BrickTuning>): Sprite {
  const { fieldWidth: width, fieldHeight: height } = tuning;
  const art = { ...brickArt(tuning), ...own?.(tuning, {}) };
  const bricks = buildWall(tuning, level.rows);
  const wall = Object.entries(art).map(([name, picture]) =>
    stamp(name, picture, bricks.filter((brick) => spriteOf(brick) === name).map(middleOf)),
  );
  const layers = [
    put(art.night, width / 2, height / 2),
    ...wall,
    put(art.ready, width / 2, paddleTop(tuning) + tuning.paddleHeight / 2),
    put(art.ball, width / 2, paddleTop(tuning) - tuning.ballRadius),
  ];
  return sprite(width, height, layers.join(''));
}

function icons(tuning: BrickTuning, own?: OwnArt<BrickTuning>): Sprites {
  const art = { ...brickArt(tuning), ...own?.(tuning, {}) };
  const bricks = Array.from('#o23').flatMap((mark) =>
    buildWall(tuning, [mark]).map((brick) => [mark, art[spriteOf(brick)] as Sprite] as const),
  );
  const empty = sprite(2, 1, `<rect width="2" height="1" rx=".2" fill="${tuning.skyColor}"/>`);
  return { '.': empty, ...Object.fromEntries(bricks) };
}

export default defineGrid<BrickTuning>({
  modes: ['deluxe'],
  file,
  released: released.levels,
  columns: LEVEL_SIZE,
  rows: LEVEL_SIZE,
  tiles: [
    { mark: '.', name: 'Empty' },
    { mark: '#', name: 'Brick' },
    { mark: 'o', name: 'Accent brick' },
    { mark: '2', name: 'Two hits' },
    { mark: '3', name: 'Three hits' },
  ],
  blank: Array<string>(LEVEL_SIZE).fill('.'.repeat(LEVEL_SIZE)),
  check: (level) =>
    cellsWith(level, '#o23').length > 0
      ? []
      : [{ message: 'The wall is empty: it needs a brick.' }],
  range(count, { firstLevel, lastLevel }) {
    const last = limitLevels(count, lastLevel, ALL_LEVELS);
    return { first: Math.min(firstLevel, last), last };
  },
  par(level, number, { ballSpeed, levelGain }) {
    // A brick is in one list for each hit that it takes.
    const hits = ['#o23', '23', '3'].flatMap((marks) => cellsWith(level, marks)).length;
    const speed = ballSpeed * (1 + ((number - 1) * levelGain) / 100);
    return (ballTravel + hits * ballTravelPerHit) / speed;
  },
  draw,
  gridBox(tuning) {
    const width = wallWidth(tuning) + tuning.brickGap;
    const height = wallHeight(tuning) + tuning.brickGap;
    return {
      x: (tuning.fieldWidth - width) / 2,
      y: tuning.wallTop - tuning.brickGap / 2,
      width,
      height,
    };
  },
  icons,
});
