import { repeat, type Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { brickArt } from './art';
import { capsule, toughBrick } from './deluxe-art';
import type { BrickTuning } from './tuning';

const WALL = ['######', '###.##', '##...#'];

export default function brickThumbnail(tuning: BrickTuning): Sprite {
  const art = brickArt({ ...tuning, fieldWidth: 660, fieldHeight: 420, rows: WALL.length });
  const bricks = WALL.map((line, row) =>
    repeat(line.length, (column) => {
      const brick = art[`brick${row}`];
      return brick && line[column] === '#'
        ? put(brick, 68 + column * 101, 48 + row * 41, { scale: 1.72 })
        : '';
    }),
  );
  const shards = repeat(7, (index) => {
    const shard = art[`shard${1 + (index % 2)}`];
    const [x, y] = [375 + Math.cos(index * 0.9) * 75, 150 + Math.sin(index * 0.9) * 42];
    return shard ? put(shard, x, y, { scale: 1.8, angle: index * 50 }) : '';
  });
  const trail = repeat(6, (index) =>
    put(art.spark, 268 + index * 15, 305 - index * 19, { scale: 0.6 + index * 0.3 }),
  );
  return thumbnail(
    put(art.night, 320, 200),
    ...bricks,
    shards,
    `<g opacity=".4">${trail}</g>`,
    put(art.ball, 368, 178, { scale: 4 }),
    put(art.happy, 250, 345, { scale: 2.5 }),
  );
}

const FORT = ['T#TT#T', '#T..T#'];

/** With riveted bricks, falling capsules and three balls. */
export function deluxe(tuning: BrickTuning): Sprite {
  const art = brickArt({ ...tuning, fieldWidth: 660, fieldHeight: 420, rows: FORT.length });
  const bricks = FORT.map((line, row) =>
    repeat(line.length, (column) => {
      const kinds = { '#': art[`brick${row}`], T: toughBrick(tuning, 3 - row, 3 - row * 2) };
      const brick = kinds[line[column] as keyof typeof kinds];
      return brick ? put(brick, 68 + column * 101, 48 + row * 41, { scale: 1.72 }) : '';
    }),
  );
  return thumbnail(
    put(art.night, 320, 200),
    ...bricks,
    put(capsule('laser', tuning.topBrickColor), 92, 230, { scale: 3.4, angle: -12 }),
    put(capsule('multi', tuning.accentColor), 548, 250, { scale: 3.4, angle: 10 }),
    put(art.ball, 215, 200, { scale: 3 }),
    put(art.ball, 320, 140, { scale: 3.4 }),
    put(art.ball, 425, 195, { scale: 3 }),
    put(art.happy, 320, 345, { scale: 2.7 }),
  );
}
