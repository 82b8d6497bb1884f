import { darker, lighter, repeat } from '../kit/stage/art';
import {
  band,
  disc,
  fade,
  inTurn,
  line,
  put,
  row,
  shape,
  tiles,
  type Area,
} from '../kit/surround/parts';
import { SHELF_Y } from './layout';
import type { MergeTuning } from './tuning';

const CREAM = '#fff1d6';
const WOOD = '#8a5340';
const SHELF_GAP = 132;

function jar(color: string, lid: string): string {
  const sweet = (at: number): string =>
    disc(
      -15 + (at % 3) * 14 + (Math.floor(at / 3) % 2) * 3,
      -9 - Math.floor(at / 3) * 12,
      7,
      at % 2 ? color : lighter(color, 0.4),
    );
  return (
    shape('M-18 0q-8 0-8-8v-44q0-10 10-12h32q10 2 10 12v44q0 8-8 8z', '#fff', 0.16) +
    repeat(11, sweet) +
    line('M-15-67h30M0-74v2', lid, 9) +
    line('M-20-51v16m0 7v2', '#fff', 3, 0.5)
  );
}

function lollipops(color: string, other: string): string {
  const lolly = (fill: string, angle: number, reach: number): string =>
    put(
      0,
      -6,
      line(`M0 0v${-reach}`, CREAM, 3) +
        put(
          0,
          -reach,
          disc(0, 0, 15, fill) +
            line('M0 0a3 3 0 0 1 5 1 6 6 0 0 1-11 1 9 9 0 0 1 14-8', CREAM, 2.5),
        ),
      1,
      angle,
    );
  return (
    lolly(other, 17, 52) +
    lolly(color, -11, 66) +
    shape('M-13 0l-4-28h34L13 0z', CREAM) +
    line('M-13-15h26', color, 5)
  );
}

function cake(color: string, cherry: string): string {
  return (
    line('M-12-2h24M0-2v-12m-30 0h60', CREAM, 4) +
    shape('M-25-16v-28q0-8 8-8h34q8 0 8 8v28z', color) +
    line('M-23-25h46', darker(color, 0.25), 4) +
    shape('M-26-40q0-14 10-14h32q10 0 10 14-4 9-9 0-4 12-10 0-6 8-12 0-5 13-11 0-5 8-10 0', CREAM) +
    disc(0, -59, 6, cherry)
  );
}

/** The rest of the sweet shop. */
export default function surround(tuning: MergeTuning, area: Area): string {
  const { wallColor, awningColor, middleTileColor, largeTileColor, goalTileColor } = tuning;
  const colors = [middleTileColor, largeTileColor, goalTileColor, awningColor];
  const shelf = (level: number): string => {
    const y = SHELF_Y - level * SHELF_GAP - (level > 3 ? 56 : 0);
    const goods = row(area, y, 84, (_, turn) => {
      const [color, other] = [inTurn(turn + level, colors), inTurn(turn + level + 1, colors)];
      return inTurn(turn + level * 2, [
        jar(color, awningColor),
        lollipops(color, other),
        jar(color, goalTileColor),
        cake(color, awningColor),
        jar(color, CREAM),
      ]);
    });
    return `<g opacity=".82">${goods}</g>${band(area, '#0003', y, y + 20)}${band(area, WOOD, y, y + 11)}${band(area, '#d79a68', y, y + 4)}`;
  };
  const flap = (x: number, fill: string): string => shape(`M${x} 0h50v17a25 17 0 0 1-50 0z`, fill);
  const panel =
    line('M14 34h97v110H14z', darker(WOOD, 0.3), 4) +
    shape('M26 46h73v86H26z', lighter(WOOD, 0.08));
  return [
    fade('wall', 0, area.height, darker(wallColor, 0.15), lighter(wallColor, 0.1)),
    tiles('stripes', 25, 25, shape('M7 0h11v25H7z', '#fff', 0.04)),
    tiles(
      'awning',
      100,
      44,
      put(0, 7, flap(0, '#0004') + flap(50, '#0004')) + flap(0, awningColor) + flap(50, CREAM),
    ),
    tiles('counter', 125, SHELF_Y / 4, put(0, -6, panel)),
    band(area, 'url(#wall)'),
    band(area, 'url(#stripes)'),
    band(area, WOOD, SHELF_Y),
    band(area, 'url(#counter)', SHELF_Y),
    repeat(Math.ceil((SHELF_Y - area.top) / SHELF_GAP), shelf),
    band(area, 'url(#awning)', 0, 44),
  ].join('');
}
