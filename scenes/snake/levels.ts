import { cellsWith, problemAt, reachableFrom, without } from '../kit/levels/grid';
import { stamp } from '../kit/levels/picture';
import { limitLevels } from '../kit/levels/progress';
import { defineGrid, type Level, type LevelProblem, type OwnArt } from '../kit/levels/spec';
import { ticksFromMs } from '../kit/run/time';
import { sprite, type Sprite } from '../kit/stage/art';
import { put } from '../kit/stage/thumbnail';
import { snakeArt } from './art';
import { deluxeArt, openEdges, stoneAt } from './deluxe-art';
import { ALL_LEVELS } from './deluxe-tuning';
import { Garden } from './garden';
import { centerOf, FIELD, HEDGE, LAWN, LEVEL_SIZE } from './layout';
import file from './levels.json';
import { stepsPerFruit } from './par.json';
import released from './released-levels.json';
import type { SnakeTuning } from './tuning';

function check(level: Level): LevelProblem[] {
  const garden = new Garden(LEVEL_SIZE, level);
  const [start] = cellsWith(level, 'S');
  if (!start) return [{ message: 'The garden has no start.' }];
  if (garden.exitsOf(start).length < 2) {
    return problemAt([start], 'The start is blocked: it needs two ways out.');
  }
  const reached = reachableFrom(start, (cell) => garden.exitsOf(cell));
  return [
    ...problemAt(without(garden.lawn, reached), 'A sealed area: fruit here could not be reached.'),
    ...problemAt(
      reached.filter((cell) => garden.exitsOf(cell).length < 2),
      'A dead end: the snake could not turn round here.',
    ),
  ];
}

function draw(level: Level, tuning: SnakeTuning, own?: OwnArt<SnakeTuning>): Sprite {
  const art = { ...snakeArt(tuning), ...deluxeArt(tuning), ...own?.(tuning, {}) };
  const garden = new Garden(LEVEL_SIZE, level);
  const stones = (['stone', 'mossyStone'] as const).map((name) => {
    const cells = garden.stones.filter((cell) => stoneAt(cell) === name);
    return stamp(
      name,
      art[name],
      cells.map((cell) => centerOf(cell, LEVEL_SIZE)),
    );
  });
  const layers = [
    put(art.garden, LAWN / 2, LAWN / 2),
    ...openEdges(garden.wraps).map(({ x, y, side }) =>
      put(art.opening, x, y, { angle: side * 90 }),
    ),
    ...stones,
    stamp(
      'start',
      art.calm,
      cellsWith(level, 'S').map((cell) => centerOf(cell, LEVEL_SIZE)),
    ),
  ];
  const svg = `<g transform="translate(${HEDGE} ${HEDGE})">${layers.join('')}</g>`;
  return sprite(FIELD.width, FIELD.height, svg);
}

export default defineGrid<SnakeTuning>({
  modes: ['deluxe'],
  file,
  released: released.levels,
  columns: LEVEL_SIZE,
  rows: LEVEL_SIZE,
  tiles: [
    { mark: '.', name: 'Lawn' },
    { mark: '#', name: 'Stone' },
    { mark: 'S', name: 'Start', unique: true },
  ],
  toggles: [
    { id: 'wrapX', label: 'Open left and right edges' },
    { id: 'wrapY', label: 'Open top and bottom edges' },
  ],
  blank: Array.from({ length: LEVEL_SIZE }, (_, y) =>
    (y === LEVEL_SIZE / 2 ? `${'.'.repeat(y)}S` : '').padEnd(LEVEL_SIZE, '.'),
  ),
  check,
  range: (count, { levelCount }) => ({
    first: 1,
    last: limitLevels(count, levelCount, ALL_LEVELS),
  }),
  par(_level, number, { stepInterval, levelSpeedUp, fastestStep, fruitPerLevel }) {
    const interval = Math.max(fastestStep, stepInterval - (number - 1) * levelSpeedUp);
    return fruitPerLevel * stepsPerFruit * ticksFromMs(interval);
  },
  draw,
  gridBox: () => ({ x: HEDGE, y: HEDGE, width: LAWN, height: LAWN }),
  icons(tuning, own) {
    const art = { ...snakeArt(tuning), ...deluxeArt(tuning), ...own?.(tuning, {}) };
    const lawn = sprite(1, 1, `<rect width="1" height="1" rx=".2" fill="${tuning.lawnColor}"/>`);
    return { '.': lawn, '#': art.stone, S: art.calm };
  },
});
