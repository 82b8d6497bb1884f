import type { Random } from '../kit/run/random';
import { darker, glow, lighter, mix } from '../kit/stage/art';
import {
  band,
  disc,
  fade,
  inTurn,
  line,
  oval,
  put,
  ridge,
  row,
  scatter,
  shape,
  stars,
  type Area,
} from '../kit/surround/parts';
import { GROUND } from './layout';
import type { InvadersTuning } from './tuning';

const HULL = '#c3cfee';
const LAMP = '#ffe98a';

/** The moon base that the rover defends. */
export default function surround(tuning: InvadersTuning, area: Area): string {
  const { spaceColor, groundColor, shipColor, shieldColor, backRankColor, middleRankColor } =
    tuning;
  const { width, height } = area;
  const floor = height - GROUND;
  const steel = mix(HULL, groundColor, 0.45);
  const rocket =
    line('M-40 0v-120m12 0V0m-12-120h26M-40-100l12 20-12 20 12 20-12 20 12 20', groundColor, 3) +
    shape('M-16-52L-30-20V0l18-18h24L30 0v-20L16-52z', shipColor) +
    shape('M-14-16Q-30-100 0-148 30-100 14-16z', HULL) +
    shape('M-13-120Q-8-136 0-148q8 12 13 28z', shipColor) +
    shape('M0-148Q30-100 14-16H5Q16-100 0-148', spaceColor, 0.2) +
    disc(0, -90, 10, groundColor) +
    disc(0, -90, 7, shieldColor);
  const dish =
    shape('M-18 0l12-48H6L18 0z', groundColor) +
    put(
      0,
      -56,
      shape('M-40-16a42 34 0 0 0 80 0z', steel) +
        oval(0, -16, 40, 8, HULL) +
        line('M-18-16L0-46l18 30', steel, 2) +
        disc(0, -47, 4, backRankColor),
      1,
      -28,
    );
  const dome =
    shape('M-48-10a48 48 0 0 1 96 0z', shieldColor, 0.22) +
    line('M-20-10v-14M4-10v-26M24-10v-10', steel, 2.5) +
    line('M-20-26h.1M4-38h.1M24-22h.1', tuning.frontRankColor, 15, 0.7) +
    line('M-48-10a48 48 0 0 1 96 0M-36-28q6-14 18-20', HULL, 2, 0.6) +
    shape('M-53 0v-13H53V0z', steel) +
    line('M-38-6h6m16 0h6m20 0h6m16 0h6', LAMP, 3);
  const planet = (color: string): string =>
    disc(0, 0, 30, mix(spaceColor, color, 0.55)) +
    line('M-24-12q24 8 48-2M-27 6q26 8 54-2', lighter(color, 0.3), 4, 0.25) +
    shape('M12-27A30 30 0 1 1-24 18 36 36 0 0 0 12-27', spaceColor, 0.45);
  const crater = (random: Random): string =>
    put(
      0,
      0,
      oval(0, 1.5, 19, 6, groundColor) + oval(0, 0, 17, 4.5, darker(groundColor, 0.55)),
      random.between(0.4, 1.2),
    );
  return [
    fade(
      'sky',
      0,
      floor,
      darker(spaceColor, 0.2),
      lighter(spaceColor, 0.03),
      mix(spaceColor, '#1fb5a8', 0.35),
    ),
    fade('soil', floor, floor + 200, groundColor, darker(groundColor, 0.5)),
    glow('rose', backRankColor, 0.3),
    glow('violet', middleRankColor, 0.32),
    band(area, 'url(#sky)'),
    oval(-130, height * 0.3, 330, 220, 'url(#rose)'),
    oval(width + 160, height * 0.2, 340, 240, 'url(#violet)'),
    oval(width * 0.4, -150, 380, 190, 'url(#violet)'),
    stars(area, floor - 60),
    put(-84, height * 0.22, planet(backRankColor), 1.3),
    put(width + 92, height * 0.38, planet(shipColor), 0.7),
    put(width + 270, height * 0.16, planet(shieldColor), 1.1),
    put(width * 0.7, -66, planet(middleRankColor), 0.9),
    shape(
      ridge(area, floor - 40, 250, 'l40-56 30 30 36-60 50 70 40-34 54 50'),
      mix(spaceColor, groundColor, 0.3),
    ),
    shape(
      ridge(area, floor - 12, 170, 'l34-30 36 22 40-34 60 42'),
      mix(spaceColor, groundColor, 0.48),
    ),
    row(area, floor, 136, (_, turn) => inTurn(turn, [dish, dome, rocket])),
    band(area, 'url(#soil)', floor),
    band(area, lighter(groundColor, 0.4), floor, floor + 2.5),
    scatter(area, 56, crater, { from: floor + 12 }),
  ].join('');
}
