import { cellsWith } from '../kit/levels/grid';
import type { Level } from '../kit/levels/spec';
import { clamp, type Point } from '../kit/run/maths';
import { Random } from '../kit/run/random';
import { darker, glow, lighter, mix, repeat, sprite, type Sprite } from '../kit/stage/art';
import { CELL, centerOf, COLUMNS, FIELD, ROWS } from './layout';
import { tileAt } from './maze';
import type { PacmanTuning } from './tuning';

/** The scenery burns cold, so that only what can be eaten is warm. */
const COLD_LIGHT = '#9dffe0';
const CANDLES: readonly Point[] = [
  { x: 3, y: 2 },
  { x: 15, y: 2 },
  { x: 9, y: 2 },
  { x: 2, y: 7 },
  { x: 16, y: 7 },
  { x: 6, y: 13 },
  { x: 12, y: 13 },
  { x: 3, y: 18 },
  { x: 15, y: 18 },
];

/** The tiles that are drawn as wall. */
export function solidMarks({ tunnel, ghostCount }: PacmanTuning): string {
  return `#${tunnel ? '' : 't'}${ghostCount > 0 ? '' : '-'}`;
}

/** The middle line of every wall. Beyond the edge, the outer cells repeat. */
export function wallPath(level: Level, solid: string): string {
  const isWall = (x: number, y: number): boolean =>
    solid.includes(tileAt(level, { x: clamp(x, 0, COLUMNS - 1), y }));
  return repeat((COLUMNS + 1) * (ROWS + 1), (index) => {
    const [x, y] = [(index % (COLUMNS + 1)) - 1, Math.floor(index / (COLUMNS + 1)) - 1];
    if (!isWall(x, y)) return '';
    const start = `M${(x + 0.5) * CELL} ${(y + 0.5) * CELL}`;
    const [right, below] = [isWall(x + 1, y), isWall(x, y + 1)];
    if (right && below && isWall(x + 1, y + 1)) return `${start}h${CELL}v${CELL}h${-CELL}z`;
    if (!right && !below) return `${start}h0`;
    return (right ? `${start}h${CELL}` : '') + (below ? `${start}v${CELL}` : '');
  });
}

export function candle(x: number, y: number): string {
  return `<g transform="translate(${x} ${y})"><circle cy="-6" r="46" fill="url(#light)"/>
    <ellipse cy="2" rx="6" ry="3" fill="#2a2145"/><path d="M0 1v-6" stroke="#cfc8f0" stroke-width="5"/>
    <path d="M0-17q6 8 0 9.5q-6-1.5 0-9.5" fill="${COLD_LIGHT}"/></g>`;
}

/** Draws the walls along `path`, raised above a floor of flagstones. */
export function wallsAndFloor({ wallColor, floorColor }: PacmanTuning, path: string): string {
  const course = (color: string, width: number, lift: number, more = ''): string =>
    `<use href="#walls" y="${lift}" fill="${color}" stroke="${color}" stroke-width="${width}" ${more}/>`;
  const joint = darker(wallColor, 0.2);
  return `<defs><path id="walls" d="${path}"/></defs>${glow('light', COLD_LIGHT, 0.2)}
    <pattern id="flags" width="56" height="56" patternUnits="userSpaceOnUse">
      <path d="M1 1h26v26H1zm28 28h26v26H29z" fill="${lighter(floorColor, 0.035)}"/></pattern>
    <pattern id="stones" width="28" height="14" y="-2" patternUnits="userSpaceOnUse">
      <rect width="28" height="14" fill="${wallColor}"/><path d="M0 0h14v7H0z" fill="${lighter(wallColor, 0.07)}"/>
      <path d="M0 0h28M0 7h28M0 14h28M0 0v7M14 0v7M28 0v7M7 7v7M21 7v7" stroke="${joint}"/></pattern>
    <rect width="100%" height="100%" fill="${floorColor}"/><rect width="100%" height="100%" fill="url(#flags)"/>
    ${course('#000', 21, 6, 'opacity=".3"')}${course(mix(wallColor, floorColor, 0.62), 17, 3)}
    ${course(lighter(wallColor, 0.32), 17, -2)}${course('url(#stones)', 14.5, -1.5)}`;
}

function barrel(x: number, y: number): string {
  return `<g transform="translate(${x} ${y})" stroke="#2b1a1c" stroke-width="1.5"><path d="M-9-14H9q7 14 0 28H-9q-7-14 0-28z" fill="#74492f"/>
    <path d="M-3-14q-2 14 0 28M3-14q2 14 0 28" fill="none" stroke-opacity=".4"/><path d="M-11-7h22M-11 7h22" stroke="#8d89a8" stroke-width="2.5"/></g>`;
}

/** `isUpright` is for a door in a wall that runs from top to bottom. */
export function doorBars({ x, y }: Point, isUpright: boolean): string {
  return `<path transform="translate(${x} ${y}) rotate(${isUpright ? 90 : 0})" d="M-18-3h36m-36 6h36m-30-9v12m8-12v12m8-12v12m8-12v12" stroke="${COLD_LIGHT}" stroke-width="1.6" opacity=".7"/>`;
}

/** The mist in the ghosts' den, and its door. */
function litDen(level: Level): string {
  const doors = cellsWith(level, '-').map((door) =>
    doorBars(centerOf(door), tileAt(level, { x: door.x + 1, y: door.y }) !== '#'),
  );
  const den = cellsWith(level, '=').map(centerOf);
  if (den.length === 0) return doors.join('');
  const span = (axis: 'x' | 'y', margin: number): string => {
    const values = den.map((cell) => cell[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return `c${axis}="${(least + most) / 2}" r${axis}="${(most - least) / 2 + margin}"`;
  };
  return `${glow('mist', COLD_LIGHT, 0.3)}<ellipse ${span('x', 28)} ${span('y', 26)} fill="url(#mist)"/>${doors.join('')}`;
}

export function cellar(tuning: PacmanTuning, level: Level): Sprite {
  const { wallColor, ghostCount } = tuning;
  const random = new Random('cellar');
  const walls = cellsWith(level, '#').map(centerOf);
  const moss = repeat(Math.min(26, walls.length), () => {
    const { x, y } = random.pick(walls);
    return `M${x - 3} ${y - 3}h3m2 2h1m-5 1h1`;
  });
  const barrels = cellsWith(level, '=')
    .map(centerOf)
    .map(({ x, y }) => barrel(x, y + 1));
  const inside = ghostCount > 0 ? litDen(level) : barrels.join('');
  const web = `<path d="M0 0l20 5M0 0l14 14M0 0l5 20M24 0q-5 1-4 5q-7 2-6 9q-7-1-9 6q-4-1-5 4M13 0q-3 1-2 3q-4 1-3 5q-4-1-5 3q-2-1-3 2" fill="none" stroke="${lighter(wallColor, 0.6)}" stroke-width=".7" opacity=".4"/>`;
  return sprite(
    FIELD.width,
    FIELD.height,
    `${wallsAndFloor(tuning, wallPath(level, solidMarks(tuning)))}
    <path d="${moss}" stroke="${mix(wallColor, '#6fe0a8', 0.5)}" stroke-width="4"/>${inside}
    <g transform="translate(23 24)">${web}</g><g transform="translate(${FIELD.width - 23} 24) scale(-1 1)">${web}</g>
    ${CANDLES.filter((cell) => tileAt(level, cell) === '#')
      .map(centerOf)
      .map(({ x, y }) => candle(x, y - 1))
      .join('')}`,
  );
}
