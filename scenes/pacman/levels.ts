import { cellsWith } from '../kit/levels/grid';
import { stamp } from '../kit/levels/picture';
import { limitLevels } from '../kit/levels/progress';
import { defineGrid, type Level, type OwnArt } from '../kit/levels/spec';
import { ticksFromMs } from '../kit/run/time';
import { sprite, type Sprite, type Sprites } from '../kit/stage/art';
import { put } from '../kit/stage/thumbnail';
import { pacmanArt } from './art';
import { CELL, centerOf, COLUMNS, FIELD, ROWS } from './layout';
import file from './levels.json';
import { cellar, doorBars, wallsAndFloor } from './maze-art';
import { checkMaze } from './maze-checks';
import { stepsPerDot } from './par.json';
import released from './released-levels.json';
import { ALL_LEVELS, type PacmanTuning } from './tuning';

/** Classic shows the den's door and the tunnel as wall, but a picture must tell every tile apart. */
function draw(level: Level, tuning: PacmanTuning, own?: OwnArt<PacmanTuning>): Sprite {
  const art = icons(tuning, own);
  const tiles = Array.from('t.o=FS', (mark, index) =>
    stamp(`tile${index}`, art[mark] as Sprite, cellsWith(level, mark).map(centerOf)),
  );
  const opened = { ...tuning, tunnel: true, ghostCount: 1 };
  const floor = own?.(opened, {}, level).cellar ?? cellar(opened, level);
  return sprite(
    FIELD.width,
    FIELD.height,
    put(floor, FIELD.width / 2, FIELD.height / 2) + tiles.join(''),
  );
}

function icons(tuning: PacmanTuning, own?: OwnArt<PacmanTuning>): Sprites {
  const art = { ...pacmanArt(tuning), ...own?.(tuning, {}) };
  const middle = CELL / 2;
  const cell = (svg: string): Sprite => sprite(CELL, CELL, svg);
  return {
    '.': cell(put(art.dot, middle, middle)),
    '#': cell(wallsAndFloor(tuning, `M0 ${middle}h${CELL}`)),
    ' ': cell(wallsAndFloor(tuning, '')),
    o: art.lantern,
    S: art.sit,
    F: art.plum,
    t: cell(
      `<path d="M11 9l-5 5 5 5M17 9l5 5-5 5" fill="none" stroke="${tuning.wallColor}" stroke-width="2.5"/>`,
    ),
    '=': cell(`<g opacity=".55">${put(art.puff, middle, middle, { scale: 0.65 })}</g>`),
    '-': cell(doorBars({ x: middle, y: middle }, false)),
  };
}

export default defineGrid<PacmanTuning>({
  modes: ['classic', 'deluxe'],
  file,
  released: released.levels,
  columns: COLUMNS,
  rows: ROWS,
  tiles: [
    { mark: '.', name: 'Dot' },
    { mark: '#', name: 'Wall' },
    { mark: ' ', name: 'Floor' },
    { mark: 'o', name: 'Lantern' },
    { mark: 'S', name: 'Start', unique: true },
    { mark: 'F', name: 'Fruit', unique: true },
    { mark: 't', name: 'Tunnel' },
    { mark: '=', name: 'Den' },
    { mark: '-', name: 'Den door', unique: true, leaves: '#' },
  ],
  blank: [
    '###################',
    ...Array<string>(7).fill('#.................#'),
    '#.....###-###.....#',
    '#.....#=====#.....#',
    '#.....#######.....#',
    '#........F........#',
    ...Array<string>(3).fill('#.................#'),
    '#........S........#',
    ...Array<string>(4).fill('#.................#'),
    '###################',
  ],
  check: checkMaze,
  // A lone maze is played again and again, each time faster.
  range: (count, { levelCount }) => ({
    first: 1,
    last: count === 1 ? levelCount : limitLevels(count, levelCount, ALL_LEVELS),
  }),
  par(level, number, { stepInterval, levelSpeedUp }) {
    const pace = 1 + ((number - 1) * levelSpeedUp) / 100;
    return (cellsWith(level, '.o').length * stepsPerDot * ticksFromMs(stepInterval)) / pace;
  },
  draw,
  gridBox: () => FIELD,
  icons,
});
