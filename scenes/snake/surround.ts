import { darker, glow, lighter, mix } from '../kit/stage/art';
import {
  band,
  disc,
  inTurn,
  line,
  oval,
  put,
  rosette,
  scatter,
  shape,
  type Area,
} from '../kit/surround/parts';
import type { SnakeTuning } from './tuning';

/** The garden beyond the hedge, by moonlight. */
export default function surround(tuning: SnakeTuning, area: Area): string {
  const { lawnColor, hedgeColor, markingColor, stoneColor, bonusColor, foodColor } = tuning;
  const moonlit = (color: string): string => mix(color, hedgeColor, 0.12);
  const leaf = mix(lawnColor, '#8fe36b', 0.3);
  const leaves = (count: number, fill: string): string =>
    rosette(
      count,
      shape('M0 0q-17-22 0-42 17 20 0 42', fill) + line('M0-10v-24', hedgeColor, 1.2, 0.5),
    );
  const shadow = disc(3, 6, 35, '#000', 0.18);
  const bloom = (color: string): string =>
    rosette(6, oval(0, -8, 5, 6.5, moonlit(color))) + disc(0, 0, 4, '#ffe9a0');
  const bed = (color: string): string =>
    shadow +
    leaves(8, mix(lawnColor, leaf, 0.4)) +
    put(0, 0, leaves(5, leaf), 0.8) +
    rosette(3, put(0, -17, bloom(color)));
  const fern =
    shadow +
    leaves(9, mix(lawnColor, leaf, 0.4)) +
    put(0, 0, leaves(7, leaf), 0.72, 20) +
    put(0, 0, leaves(5, lighter(leaf, 0.15)), 0.4);
  const rind = moonlit(markingColor);
  const pumpkin =
    shadow +
    leaves(5, lawnColor) +
    rosette(8, oval(0, -12, 10, 14, darker(rind, 0.25))) +
    rosette(8, oval(0, -12, 6, 12, rind)) +
    line('M0 0q2-6 8-6', hedgeColor, 6);
  const pond =
    rosette(13, oval(0, -38, 10, 7, mix(stoneColor, hedgeColor, 0.5))) +
    disc(0, 0, 35, mix(bonusColor, hedgeColor, 0.6)) +
    line('M-22 10q4 10 14 13M8-25q9 2 14 9', bonusColor, 2, 0.5) +
    put(-7, -7, shape('M0 0l14-4A15 15 0 1 0 14 5z', leaf) + put(-3, 0, bloom('#ffb3c7'), 0.6)) +
    disc(15, 15, 8, leaf);
  const cap =
    disc(2, 4, 14, '#000', 0.2) +
    disc(0, 0, 14, mix(foodColor, hedgeColor, 0.4)) +
    line('M-6-4h.1M4-7h.1M6 4h.1M-3 7h.1', '#fff3d6', 4, 0.8);
  const toadstools = put(-12, -8, cap) + put(14, 4, cap, 0.75) + put(-4, 18, cap, 0.55);
  const plants = [
    bed('#ffb3c7'),
    fern,
    pumpkin,
    bed('#fff3d6'),
    toadstools,
    fern,
    pond,
    bed(bonusColor),
    fern,
    bed('#c9a7ff'),
    pumpkin,
  ];
  return [
    glow('firefly', '#eaffb0', 0.55),
    band(area, mix(hedgeColor, lawnColor, 0.3)),
    scatter(area, 48, (random) =>
      put(
        0,
        0,
        leaves(5, mix(hedgeColor, lawnColor, random.between(0, 0.7))),
        0.55,
        random.integer(0, 70),
      ),
    ),
    scatter(
      area,
      104,
      (random, turn) =>
        put(0, 0, inTurn(turn, plants), random.between(0.85, 1.05), random.integer(0, 90)),
      { stray: 0.11 },
    ),
    scatter(area, 130, () => disc(0, 0, 11, 'url(#firefly)') + disc(0, 0, 1.5, '#fbffe0')),
  ].join('');
}
