import { darker, gradient, mix, repeat } from '../kit/stage/art';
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
import { FAR_BANK } from './layout';
import type { PongTuning } from './tuning';

const INK = '#1b2447';

/** The snowy wood round the pond, under the northern lights. */
export default function surround(tuning: PongTuning, area: Area): string {
  const { iceColor, snowColor, leftColor, rightColor } = tuning;
  const shade = mix(snowColor, iceColor, 0.25);
  const needles = darker(mix(iceColor, '#0f8f72', 0.5), 0.4);
  const shadow = oval(4, 26, 30, 6, shade);
  const pine =
    shadow +
    line('M0 14v11', '#5a3a2a', 7) +
    shape('M0-48l17 26h-7l14 20h-8l14 20h-60l14-20h-8l14-20h-7z', needles) +
    shape(
      'M0-49l13 20-8-2-5 5-5-5-8 2zM-19-9q9 5 19 0 10 5 19 0l5 7h-48zM-25 11q12 6 25 0 13 6 25 0l5 7h-60z',
      '#fff',
    );
  const snowman =
    shadow +
    line('M-14 0l-16-12M14 0l16-12', '#5a3a2a', 2.5) +
    disc(0, 9, 19, shade) +
    disc(-1, 8, 17, '#fff') +
    disc(0, -17, 13, '#fff') +
    line('M-10-6q10 5 20 0l2 13', leftColor, 5) +
    line('M-4-20h.1M5-20h.1M0 6h.1M0 14h.1M-12-28h24', INK, 3) +
    shape('M-8-28v-13H8v13z', INK) +
    shape('M0-17l12 3-12 2z', rightColor);
  const cabin =
    oval(4, 26, 42, 6, shade) +
    shape('M-28 26V-6L0-28 28-6v32z', '#8a5a3b') +
    line('M-27 2h54m-54 8h54m-54 8h54', '#5a3a2a', 1.2) +
    shape('M-19 1h14v13h-14z', '#ffd98a') +
    shape('M6 4h13v22H6z', darker(rightColor, 0.3)) +
    line('M-34-3L0-30 34-3', '#fff', 9);
  const sledge =
    oval(0, 18, 32, 4, shade) +
    line('M-26 16h46q12-2 6-14M-14 16V6m26 10V6', '#5a3a2a', 3) +
    line('M-24 4h42', rightColor, 6);
  const things = [
    pine,
    put(-14, -4, pine, 0.7) + put(14, 6, pine, 0.85),
    snowman,
    put(0, 6, pine, 0.7),
    cabin,
    pine,
    sledge,
  ];
  const peaks = 'l70-84 46 50 34-30 70 64';
  const caps = shape('M-40-84l-22 27 14-4 8 9 9-9 15 3z', snowColor, 0.7);
  return [
    fade('dusk', -190, FAR_BANK, '#191a4d', '#2b2a6b', '#7a4f9e', '#ffb38a'),
    fade('snow', FAR_BANK, area.height + 200, snowColor, mix(snowColor, iceColor, 0.16)),
    gradient('aurora', '#6fffd000', '#6fffd055', '#6fffd000'),
    band(area, 'url(#dusk)'),
    stars(area, -20),
    put(
      0,
      -170,
      repeat(Math.ceil((area.right - area.left) / 400) + 2, (at) =>
        put(
          (Math.floor(area.left / 400) + at) * 400,
          0,
          shape('M0 0q100-60 200 0t200 0v60q-100 60-200 0T0 60z', 'url(#aurora)'),
        ),
      ),
    ),
    shape(ridge(area, 16, 220, peaks), mix(iceColor, '#53398a', 0.7)),
    repeat(Math.ceil((area.right - area.left) / 220) + 1, (at) =>
      put((Math.floor(area.left / 220) + at) * 220 + 110, 16, caps),
    ),
    shape(ridge(area, FAR_BANK - 12, 120, 'q30-10 60 0t60 0'), 'url(#snow)'),
    row(area, FAR_BANK - 22, 40, (random) => put(0, 0, pine, random.between(0.45, 0.7))),
    scatter(area, 58, (random) => line(`M0 0q12-6 ${random.integer(20, 34)} 0`, shade, 2, 0.7), {
      from: FAR_BANK + 10,
    }),
    scatter(
      area,
      92,
      (random, turn) => put(0, 0, inTurn(turn, things), random.between(0.8, 1.05)),
      { from: FAR_BANK + 40, stray: 0.14 },
    ),
  ].join('');
}
