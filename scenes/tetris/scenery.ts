import type { Box } from '../kit/run/maths';
import { Random } from '../kit/run/random';
import {
  darker,
  glow,
  gradient,
  lighter,
  mix,
  repeat,
  sprite,
  type Sprite,
} from '../kit/stage/art';
import { FIELD, FLOOR, gridOf, HEADING, HOLD_PANEL, LEVEL_PANEL, NEXT_PANEL, SLOT } from './layout';
import type { TetrisTuning } from './tuning';

/** A row of gabled and domed houses that stands on `ground`. */
function houses(width: number, ground: number, tallest: number, fill: string, lit: number): string {
  const random = new Random(`houses:${tallest}`);
  return repeat(Math.ceil(width / 46) + 1, (index) => {
    const x = index * 46 - (tallest % 37);
    const top = ground - random.integer(tallest / 2, tallest);
    const roof = random.pick(['l22-20 22 20', 'h5a17 19 0 0 1 34 0h5', 'h8v-12h8v12h28']);
    const windows = repeat(6, (pane) =>
      random.chance(0.4)
        ? `M${x + 10 + (pane % 2) * 17} ${top + 22 + Math.floor(pane / 2) * 21}v-7a3.5 3.5 0 0 1 7 0v7z`
        : '',
    );
    return `<path d="M${x} ${ground}V${top}${roof}V${ground}z" fill="${fill}"/><path d="${windows}" fill="#ffd98a" opacity="${lit}"/>`;
  });
}

export function nightTown(skyColor: string, width: number, height: number): string {
  const random = new Random('stars');
  const dusk = mix(skyColor, '#e8738a', 0.55);
  const stars = repeat(
    60,
    () => `M${random.integer(0, width)} ${random.integer(0, height * 0.6)}h.1`,
  );
  return `${gradient('sky', darker(skyColor, 0.35), skyColor, mix(skyColor, dusk, 0.5), dusk)}${glow('moon', '#fff3d0', 0.35)}
    <rect width="${width}" height="${height}" fill="url(#sky)"/>
    <path d="${stars}" stroke="#fff" stroke-opacity=".55" stroke-width="1.8"/>
    <circle cx="${width - 50}" cy="32" r="60" fill="url(#moon)"/>
    <path d="M${width - 50} 13a19 19 0 1 0 18 26 16 16 0 0 1-18-26z" fill="#fff3d0"/>
    ${houses(width, height, 250, mix(skyColor, dusk, 0.25), 0.3)}${houses(width, height, 90, darker(skyColor, 0.3), 0.85)}`;
}

/** The well, the timber round it and the side panels. `opacity` is the well's. */
export function scaffold(tuning: TetrisTuning, opacity: number): string {
  const { skyColor, frameColor, columns, rows, nextCount } = tuning;
  const { cell, left, top, width } = gridOf(tuning);
  const dark = darker(skyColor, 0.62);
  const edge = darker(frameColor, 0.55);
  const lines =
    repeat(columns - 1, (x) => `M${left + (x + 1) * cell} ${top}V${FLOOR}`) +
    repeat(rows - 1, (y) => `M${left} ${top + (y + 1) * cell}h${width}`);
  const post = (x: number): string =>
    `<rect x="${x}" y="${top - 12}" width="8" height="${FLOOR}" rx="4" fill="${frameColor}" stroke="${edge}"/>
    <path d="${repeat(7, (tie) => `M${x} ${top + 30 + tie * 80}l8-3m-8 7l8-3`)}" stroke="${lighter(frameColor, 0.6)}" stroke-width="2"/>`;
  const panel = ({ x, y, width: across, height }: Box): string =>
    `<path d="M${x < left ? x + 20 : left + width + 4} ${y - 8}H${x < left ? left - 4 : x + 70}M${x + 24} ${y}v-8m42 0v8" stroke="${frameColor}" stroke-width="3"/>
    <rect x="${x}" y="${y}" width="${across}" height="${height}" rx="10" fill="${dark}" fill-opacity=".92" stroke="${frameColor}" stroke-width="2.5"/>`;
  return `<rect x="${left}" y="${top}" width="${width}" height="${FLOOR - top}" fill="${dark}" opacity="${opacity}"/>
    <path d="${lines}" stroke="${lighter(skyColor, 0.5)}" stroke-opacity=".13"/>
    <path d="M${left} ${top}h${width}" stroke="${lighter(frameColor, 0.5)}" stroke-width="2" stroke-dasharray="5 7" opacity=".8"/>
    ${post(left - 9)}${post(left + width + 1)}
    ${panel(HOLD_PANEL)}${panel({ ...HOLD_PANEL, ...NEXT_PANEL, height: HEADING + nextCount * SLOT + 5 })}${panel(LEVEL_PANEL)}
    <path d="M0 ${FLOOR}h${FIELD.width}v16H0z" fill="${darker(frameColor, 0.3)}"/>
    <path d="M0 ${FLOOR}h${FIELD.width}v5H0z" fill="${frameColor}"/>
    <path d="${repeat(10, (plank) => `M${plank * 50 + 25} ${FLOOR + 6}v10`)}" stroke="${edge}" stroke-width="1.5"/>`;
}

export function site(tuning: TetrisTuning): Sprite {
  const { width, height } = FIELD;
  return sprite(width, height, nightTown(tuning.skyColor, width, height) + scaffold(tuning, 0.93));
}
