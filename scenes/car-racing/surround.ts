import type { Random } from '../kit/run/random';
import { darker, lighter, mix, repeat } from '../kit/stage/art';
import {
  band,
  disc,
  line,
  put,
  rosette,
  scatter,
  shape,
  tiles,
  type Area,
} from '../kit/surround/parts';
import type { CarTuning } from './tuning';

const INK = '#1d1638';

function tree(color: string): string {
  const crown = (radius: number, fill: string): string =>
    disc(0, 0, radius, fill) + rosette(9, disc(radius, 0, radius * 0.44, fill));
  return (
    `<g opacity=".28">${put(7, 11, crown(30, INK))}</g>` +
    crown(30, darker(color, 0.22)) +
    put(-2, -4, crown(23, color), 1, 17) +
    put(-5, -8, crown(12, lighter(color, 0.35))) +
    line('M-20 4h.1M12-18h.1M18 10h.1M-4 19h.1M-16-20h.1M5 1h.1', '#fff', 3.2, 0.7)
  );
}

function teaHouse(roof: string): string {
  return (
    shape('M-30-20h76v62h-76z', INK, 0.3) +
    shape('M-38-30h76v60h-76z', darker(roof, 0.25)) +
    shape('M-38-30h76L16 0h-32z', lighter(roof, 0.15)) +
    shape('M-38-30L-16 0l-22 30z', roof) +
    line(
      repeat(9, (at) => `M${at * 8 - 32}-29v58`),
      INK,
      1,
      0.25,
    ) +
    line('M-38-30L-16 0l-22 30M38-30L16 0l22 30M-16 0h32', lighter(roof, 0.5), 3)
  );
}

/** Orchards and canals. What lies next to the road runs along it, since it does not scroll. */
export default function surround(tuning: CarTuning, area: Area): string {
  const { vergeColor, blossomColor, roadColor, trafficColor, carColor } = tuning;
  const { width, height, top, bottom } = area;
  const water = mix(trafficColor, roadColor, 0.45);
  const stone = lighter(roadColor, 0.45);
  const strips = (inset: number): string =>
    `M${-inset} ${top}V${bottom}M${width + inset} ${top}V${bottom}`;
  const bed = (fill: string): string =>
    `<rect x="-40" y="-40" width="80" height="80" rx="12" fill="${fill}" stroke="${lighter(vergeColor, 0.2)}" stroke-width="4"/>`;
  const paddy =
    bed(mix(water, vergeColor, 0.4)) +
    line(
      repeat(
        16,
        (at) => `M${(at % 4) * 17 - 25} ${Math.floor(at / 4) * 17 - 21}l-4-6m4 6v-9m0 9l4-6`,
      ),
      '#9fe08a',
      1.6,
    );
  const tulips =
    bed(darker(vergeColor, 0.3)) +
    repeat(
      4,
      (at) =>
        line(`M${at * 17 - 25}-28v56`, vergeColor, 12) +
        line(
          repeat(6, (down) => `M${at * 17 - 26 + (down % 2) * 2} ${down * 11 - 28}h.1`),
          mix(at % 2 ? carColor : blossomColor, vergeColor, 0.2),
          7,
        ),
    );
  const beyond = (x: number, side: Area): string =>
    put(x, 0, scatter(side, 104, plot, { stray: 0.07 }));
  const plot = (random: Random, turn: number): string => {
    const kind = ((turn % 7) + 7) % 7;
    if (kind === 0) return teaHouse(mix(roadColor, '#e8604c', 0.6));
    if (kind === 2) return paddy;
    if (kind === 5) return tulips;
    const color = kind % 3 ? blossomColor : mix(vergeColor, '#8fe36b', 0.3);
    return put(0, 0, tree(mix(color, vergeColor, 0.12)), random.between(0.8, 1.15));
  };
  // A footbridge hides each end of the road, so that no more of it looks clear.
  const bridge = (y: number): string =>
    shape(`M-74 ${y - 17}h${width + 148}v52H-74z`, INK, 0.3) +
    shape(`M-78 ${y - 22}h${width + 156}v44H-78z`, '#a8694a') +
    line(
      repeat(Math.floor((width + 156) / 13), (at) => `M${at * 13 - 70} ${y - 20}v40`),
      '#7d4a38',
      1.5,
    ) +
    line(`M-78 ${y - 21}h${width + 156}m0 42H-78`, '#e8604c', 6);
  const bridges =
    (top < -12 ? bridge(-28) : '') + (bottom > height + 12 ? bridge(height + 28) : '');
  return [
    tiles('rows', 28, 28, shape('M0 0h14v28H0z', '#000', 0.06)),
    band(area, darker(vergeColor, 0.08)),
    band(area, 'url(#rows)'),
    scatter(area, 34, (random) =>
      disc(0, 0, 1.8, random.pick([blossomColor, carColor, '#fff']), 0.5),
    ),
    line(strips(38), stone, 44),
    line(strips(38), darker(water, 0.25), 36),
    line(strips(38), water, 24),
    line(strips(33) + strips(44), lighter(water, 0.4), 1.5, 0.35),
    beyond(-56, { ...area, width: width + 112, left: area.left + 56, right: area.right + 56 }),
    bridges,
  ].join('');
}
