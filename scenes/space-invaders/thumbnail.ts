import { repeat, type Sprite } from '../kit/stage/art';
import { put, thumbnail } from '../kit/stage/thumbnail';
import { invadersArt } from './art';
import type { InvadersTuning } from './tuning';

const FLEET = [
  ['step2', 225, 62, 2.1, -6],
  ['stride2', 325, 50, 2.1, 0],
  ['step2', 425, 62, 2.1, 6],
  ['step1', 105, 165, 3, -10],
  ['stride1', 545, 150, 3, 10],
  ['gloat0', 250, 170, 3.5, -5],
  ['popped0', 405, 172, 3.3, 16],
] as const;

export default function invadersThumbnail(tuning: InvadersTuning): Sprite {
  const art = invadersArt({ ...tuning, fieldWidth: 512, fieldHeight: 320 });
  const aliens = FLEET.map(([name, x, y, scale, angle]) => {
    const alien = art[name];
    return alien ? put(alien, x, y, { scale, angle }) : '';
  });
  const sparks = repeat(5, (index) =>
    put(art.spark, 405 + Math.cos(index * 0.9 - 0.7) * 72, 180 + Math.sin(index * 0.9 - 0.7) * 62, {
      scale: 1.3 + (index % 2) * 0.7,
    }),
  );
  return thumbnail(
    put(art.moon, 320, 200, { scale: 1.25 }),
    ...aliens,
    sparks,
    put(art.bullet, 372, 250, { scale: 2, angle: 14 }),
    put(art.firing, 350, 322, { scale: 3.1, angle: 8 }),
  );
}

const SHIELD = ['.###.', '#####', '##.##'];

/** With the saucer, falling bombs and shields. */
export function deluxe(tuning: InvadersTuning): Sprite {
  const art = invadersArt({ ...tuning, fieldWidth: 512, fieldHeight: 320 });
  const shield = (left: number): string =>
    SHIELD.map((line, row) =>
      repeat(line.length, (column) =>
        line[column] === '#'
          ? `<rect x="${left + column * 24}" y="${280 + row * 22}" width="22" height="20" rx="4"/>`
          : '',
      ),
    ).join('');
  const gunner = (x: number, angle: number): string =>
    (art.gloat0 ? put(art.gloat0, x, 115, { scale: 3, angle }) : '') +
    put(art.bomb, x + angle, 222, { scale: 3.4 });
  return thumbnail(
    put(art.moon, 320, 200, { scale: 1.25 }),
    gunner(100, -10),
    gunner(540, 10),
    put(art.saucer, 320, 100, { scale: 4.4, angle: -8 }),
    `<g fill="${tuning.shieldColor}">${shield(55) + shield(467)}</g>`,
    put(art.bullet, 320, 225, { scale: 2 }),
    put(art.firing, 320, 322, { scale: 3.1 }),
  );
}
