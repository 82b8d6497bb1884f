import { cellsWith } from '../kit/levels/grid';
import { HURT, square, type Cast, type Member } from '../kit/look/cast';
import { darker, lighter, sprite } from '../kit/stage/art';
import { FRUITS, type PacmanSprite } from './art';
import { CELL, centerOf, FIELD } from './layout';
import { doorBars, solidMarks, wallPath, wallsAndFloor } from './maze-art';
import { tileAt } from './maze';
import { ROLES } from './targeting';
import type { PacmanTuning } from './tuning';

export { artInPlay as art } from './art';

const GHOSTS = { chase: 'Cat', ambush: 'Bat', flank: 'Flame', shy: 'Toadstool' };

const cast: Cast<PacmanTuning, PacmanSprite> = (tuning, art, level = { name: '', rows: [] }) => {
  const { wallColor, ghostCount } = tuning;
  const hitBox = ghostCount > 0 ? square(tuning.catchDistance * CELL) : undefined;
  const solid = solidMarks(tuning);
  const path = wallPath(level, solid);
  const course = (color: string, width: number): string =>
    `<path d="${path}" fill="${color}" stroke="${color}" stroke-width="${width}"/>`;
  const doors = cellsWith(level, ghostCount > 0 ? '-' : '').map((door) =>
    doorBars(centerOf(door), tileAt(level, { x: door.x + 1, y: door.y }) !== '#'),
  );
  const ghosts = ROLES.slice(0, ghostCount).map((role): Member => {
    const body = art[`${role}0`];
    return {
      id: GHOSTS[role].toLowerCase(),
      name: `${GHOSTS[role]} ghost`,
      role: 'enemy',
      sprites: [`${role}0`, `${role}1`, `${role}Pale`],
      box: square(CELL * 1.2),
      hitBox,
      poses: { [`${role}Pale`]: { tint: ['#566089', 0.8] } },
      stock: { ...body, svg: body.svg + art.pupils.svg },
    };
  });
  return [
    {
      id: 'mouse',
      name: 'Mouse',
      role: 'player',
      sprites: ['sit', 'blink', 'trot', 'nibble', 'dazed', 'glad'],
      box: square(CELL * 1.2),
      hitBox,
      poses: { dazed: HURT },
    },
    ...ghosts,
    { id: 'dot', name: 'Dot', role: 'pickup', sprites: ['dot'] },
    ghostCount > 0 && { id: 'lantern', name: 'Lantern', role: 'pickup', sprites: ['lantern'] },
    { id: 'fruit', name: 'Fruit', role: 'pickup', sprites: FRUITS, box: square(CELL) },
    {
      id: 'background',
      name: 'Floor',
      role: 'background',
      sprites: ['cellar'],
      plate: tuning.floorColor,
      // Dots are small, and need a quiet floor.
      tint: [tuning.floorColor, 0.35],
      over:
        course(darker(wallColor, 0.6), 20) +
        course(lighter(wallColor, 0.5), 17) +
        course(wallColor, 13) +
        doors.join(''),
      stock: sprite(FIELD.width, FIELD.height, wallsAndFloor(tuning, '')),
    },
    {
      id: 'wall',
      name: 'Wall',
      role: 'other',
      sprites: ['cellar'],
      stampAt: cellsWith(level, solid).map(centerOf),
      fit: 'cover',
      radius: 3,
      plate: wallColor,
      stock: sprite(CELL, CELL, wallsAndFloor(tuning, `M0 ${CELL / 2}h${CELL}`)),
    },
  ];
};

export default cast;
