import type { Random } from '../kit/run/random';
import { darker, glow, lighter, mix } from '../kit/stage/art';
import {
  band,
  clouds,
  disc,
  fade,
  inTurn,
  line,
  put,
  ridge,
  row,
  scatter,
  shape,
  type Area,
} from '../kit/surround/parts';
import { HORIZON } from './harbour-art';
import type { FlappyTuning } from './tuning';

const CREAM = '#fff6e8';

function lighthouse(paint: string, rock: string): string {
  return (
    disc(0, -196, 44, 'url(#lamp)') +
    shape('M-24-40l9-142h30l9 142z', CREAM) +
    shape('M-22-70l2-28h40l2 28zM-18-126l1-28h34l1 28zM-17-208l17-19 17 19z', paint) +
    shape('M6-182h9l9 142H9z', rock, 0.15) +
    shape('M-11-208h22v24h-22z', '#ffe9a0') +
    line('M-20-183h40M0-207v22M0-114v5M0-56v10', rock, 4) +
    shape('M-68 12l14-30 10-26q44-12 88 0l8 22 18 34z', rock) +
    shape('M18-44l8 26-8 30h52L52-22l-8-22z', '#000', 0.14) +
    line('M-43-44q43-10 86 0', '#62c08a', 9)
  );
}

function boat(hull: string, sail: string): string {
  return (
    shape('M3-16v-76q30 30 36 76z', CREAM) +
    shape('M-3-16v-62l-30 62z', sail) +
    line('M0-10v-88', hull, 2.5) +
    shape('M0-99l15 5-15 5z', sail) +
    shape('M-40-11h82L28 8h-58z', hull) +
    line('M-34-5h69', CREAM, 2)
  );
}

function cottages(paint: string, rock: string): string {
  const cottage = (x: number, y: number, wall: string): string =>
    put(
      x,
      y,
      shape('M-17 0v-32h34V0z', wall) +
        shape('M-22-31L0-52l22 21z', paint) +
        line('M-8-22v5M8-22v5M0-9v8', rock, 5),
    );
  return (
    cottage(-22, -24, CREAM) +
    cottage(20, -24, '#ffd9a0') +
    shape('M-64 12l14-36h100l16 36z', rock) +
    line('M-48-24h96', '#62c08a', 7)
  );
}

/** The harbour's mouth, and the water under it. */
export default function surround(tuning: FlappyTuning, area: Area): string {
  const { skyColor, horizonColor, seaColor, pipeColor, birdColor, beakColor } = tuning;
  const { width, height } = area;
  const horizon = height - HORIZON;
  const rock = mix(darker(seaColor, 0.3), horizonColor, 0.2);
  const sights = [
    boat(birdColor, beakColor),
    cottages(pipeColor, rock),
    put(0, 0, boat(pipeColor, '#ffd9a0'), 0.7),
    lighthouse(pipeColor, rock),
  ];
  const balloon =
    line('M-10 34l4 16m16-16L6 50', rock, 1.2) +
    shape('M-10 36C-52 0-30-36 0-36S52 0 10 36z', pipeColor) +
    shape('M-4 36C-22 0-14-36 0-36S22 0 4 36z', CREAM) +
    shape('M-7 48H7L5 58H-5z', '#8a5a3b');
  const wave = (y: number, half: number, fill: string): string => {
    const outline = ridge(area, y, half * 2, `q${half} 13 ${half * 2} 0`);
    return shape(outline, fill) + line(outline, lighter(seaColor, 0.7), 2.5);
  };
  const fish = (random: Random): string =>
    put(
      0,
      0,
      shape(
        'M18 0Q4-14-10-2l-9-7v18l9-7Q4 14 18 0',
        random.pick([beakColor, horizonColor, skyColor]),
        0.7,
      ) +
        disc(10, -1, 1.5, birdColor) +
        disc(25, -10, 2, '#fff', 0.3) +
        disc(29, -19, 3, '#fff', 0.2),
      random.between(0.6, 1.1),
    );
  return [
    fade('sky', 0, horizon, skyColor, lighter(skyColor, 0.45), horizonColor),
    fade('sea', horizon, height, mix(seaColor, horizonColor, 0.5), seaColor),
    fade('deep', height, height + 300, darker(seaColor, 0.22), darker(seaColor, 0.55)),
    glow('lamp', '#fffbe6', 0.9),
    band(area, 'url(#sky)'),
    clouds(area, horizon - 150, '#fff', 0.85),
    put(width + 96, height * 0.36, balloon, 0.9),
    area.top < -90 ? put(width * 0.25, area.top / 2 - 8, balloon, 0.7) : '',
    shape(
      ridge(area, horizon, 430, 'q50-50 100-36 50-44 110 0 40 6 70 36h150'),
      mix(mix(seaColor, skyColor, 0.5), horizonColor, 0.55),
    ),
    band(area, 'url(#sea)', horizon),
    row(area, horizon + 22, 150, (_, turn) =>
      inTurn(turn < 0 ? turn : turn - Math.round(width / 150), sights),
    ),
    wave(height - 39, 20, mix(seaColor, horizonColor, 0.08)),
    wave(height - 19, 30, 'url(#deep)'),
    scatter(area, 90, fish, { from: height + 25, stray: 0.3 }),
  ].join('');
}
