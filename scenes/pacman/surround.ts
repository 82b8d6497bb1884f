import type { Random } from '../kit/run/random';
import { darker, glow, lighter, mix } from '../kit/stage/art';
import {
  band,
  disc,
  inTurn,
  line,
  put,
  scatter,
  shape,
  tiles,
  type Area,
} from '../kit/surround/parts';
import type { PacmanTuning } from './tuning';

const COLD_LIGHT = '#9dffe0';
const WOOD = '#74492f';

/** The cellar's wall, with its stores in alcoves. */
export default function surround(
  { wallColor, floorColor, dotColor }: PacmanTuning,
  area: Area,
): string {
  const stone = mix(wallColor, floorColor, 0.62);
  const candle =
    disc(0, -30, 62, 'url(#light)') +
    line('M0-6v-18', '#cfc8f0', 9) +
    line('M-12-2h24', wallColor, 4) +
    shape('M0-48q10 14 0 17-10-3 0-17', COLD_LIGHT);
  const cask =
    disc(0, -31, 31, '#8d89a8') +
    disc(0, -31, 27, WOOD) +
    line('M-14-53v44M0-57v52M14-53v44', darker(WOOD, 0.35), 1.5) +
    line('M-5-24h10M0-24v10', dotColor, 4, 0.7);
  const bottle = (x: number, color: string): string =>
    put(
      x,
      0,
      shape('M-9 0v-30q0-8 6-11v-15h6v15q6 3 6 11V0z', mix(color, floorColor, 0.4)) +
        shape('M-9-24H9v14H-9z', '#cfc8f0', 0.6) +
        line('M0-58v2', WOOD, 5),
    );
  const rind = mix(dotColor, floorColor, 0.3);
  const cheese =
    shape('M-30 0v-24h60V0z', rind) +
    shape('M-30-24l42-20q16 6 18 20z', lighter(rind, 0.25)) +
    line('M-18-12h.1M2-8h.1M17-15h.1', darker(rind, 0.3), 8);
  const web =
    line(
      'M0-92v40M-30-76q14 2 30 14 16-12 30-14M-18-87q10 3 18 11 8-8 18-11',
      '#cfc8f0',
      0.8,
      0.5,
    ) +
    disc(0, -48, 6, wallColor) +
    line('M-11-53l22 10m0-10l-22 10M-12-48h24', wallColor, 1.5) +
    line('M-2-47h.1M2-47h.1', '#fff', 2.2);
  const pot = (x: number, color: string): string =>
    put(
      x,
      0,
      shape('M-14 0v-26l4-6h20l4 6V0z', mix(color, floorColor, 0.4)) +
        line('M-11-33h22', '#cfc8f0', 6) +
        disc(0, -14, 6, '#cfc8f0', 0.6),
    );
  const jam = pot(-17, '#ff6476') + pot(17, dotColor) + put(0, -36, pot(0, '#b98cff'));
  const stores = [
    cask,
    candle,
    bottle(-22, COLD_LIGHT) + bottle(0, '#e0489b') + bottle(22, COLD_LIGHT),
    web,
    cheese,
    put(-14, 0, candle) + put(16, 0, candle, 0.7),
    jam,
  ];
  const arch = 'M-42 0v-52a42 42 0 0 1 84 0V0';
  const alcove = (_: Random, turn: number): string =>
    put(
      0,
      48,
      shape(arch, darker(floorColor, 0.2)) +
        line(arch, mix(wallColor, floorColor, 0.4), 9) +
        line('M-47-26h10m74 0h10M-47-54h10m74 0h10M-33-85l7 7m52 0l7-7M0-99v10', stone, 2) +
        inTurn(turn, stores) +
        line('M-49 3h98', mix(wallColor, floorColor, 0.25), 7),
    );
  const block = (x: number, y: number, shine: number): string =>
    shape(`M${x + 1} ${y + 1}h46v22H${x + 1}z`, lighter(stone, shine));
  return [
    glow('light', COLD_LIGHT, 0.35),
    tiles(
      'wall',
      96,
      48,
      block(0, 0, 0) +
        block(48, 0, 0.03) +
        block(-24, 24, 0.015) +
        block(24, 24, 0.045) +
        block(72, 24, 0.015),
    ),
    band(area, darker(stone, 0.3)),
    band(area, 'url(#wall)'),
    scatter(area, 90, () => line('M0 0h7m4 4h2m-11 2h2', mix(stone, '#6fe0a8', 0.25), 5)),
    scatter(area, 146, alcove, { stray: 0 }),
  ].join('');
}
