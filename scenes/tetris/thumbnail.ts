import type { Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { tetrisArt } from './art';
import { centredShape } from './layout';
import { KINDS } from './pieces';
import { nightTown } from './scenery';
import type { TetrisTuning } from './tuning';

const CELL = 54;
const STACK = ['L.........OO', 'LZZ...SSJ.OO', 'LLZZ.SSIJJJT'];

export default function tetrisThumbnail(tuning: TetrisTuning): Sprite {
  const art = tetrisArt({ ...tuning, columns: 10, rows: 20 });
  const scale = CELL / art.tileT.width;
  const tiles = KINDS.map(
    (kind) => `<g id="${kind}">${put(art[`tile${kind}`], 0, 0, { scale })}</g>`,
  );
  const use = (kind: string, x: number, y: number): string =>
    `<use href="#${kind}" x="${x}" y="${y}"/>`;
  const stack = STACK.flatMap((row, y) =>
    row.split('').map((kind, x) => (kind === '.' ? '' : use(kind, 23 + x * CELL, 265 + y * CELL))),
  );
  const ghost = [
    [3, 1],
    [4, 1],
    [5, 1],
    [4, 2],
  ].map(([x = 0, y = 0]) => put(art.ghostT, 23 + x * CELL, 265 + y * CELL, { scale }));
  const falling = centredShape('T').map(({ x, y }) => use('T', x * CELL, -y * CELL));
  return thumbnail(
    nightTown(tuning.skyColor, 640, 400),
    `<defs>${tiles.join('')}</defs>`,
    ...stack,
    ...ghost,
    `<g transform="translate(245 165) rotate(-12) scale(1.15)">${falling.join('')}</g>`,
    put(art.star, 372, 92, { scale: 2 }),
    put(art.star, 128, 215, { scale: 1.4 }),
    put(art.cheering, 440, 200, { scale: 1.7 }),
  );
}
