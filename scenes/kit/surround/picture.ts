import { darker, glow, lighter, svgDocument } from '../stage/art';
import { band, line, oval, shape, SPARKLE, put, tiles, type Area, type Surround } from './parts';

const INK = '#0d0912';

/** For a game that has no surround: a quilted wall in one colour, lit by the field. */
export function plainSurround(color: string, area: Area): string {
  const { width, height } = area;
  const light = lighter(color, 0.35);
  const quilt =
    shape('M40 0l40 40-40 40L0 40z', light, 0.07) +
    line('M40 0l40 40-40 40L0 40z', light, 1, 0.14) +
    put(40, 40, shape(SPARKLE, light, 0.35));
  return (
    glow('light', light, 0.5) +
    tiles('quilt', 80, 80, quilt) +
    band(area, darker(color, 0.35)) +
    oval(width / 2, height / 2, width * 1.2, height * 1.2, 'url(#light)') +
    band(area, 'url(#quilt)')
  );
}

/** Shades the surround and frames the field, so that it is plain where play ends. */
function frame(area: Area): string {
  const edge = `M0 0H${area.width}V${area.height}H0z`;
  const shadow = [44, 34, 26, 19, 13].map((width) => line(edge, INK, width, 0.04)).join('');
  return (
    band(area, '#2a106012') +
    shadow +
    line(edge, INK, 8, 0.55) +
    line(edge, '#fff3dc', 5) +
    shape(edge, INK)
  );
}

/** A complete SVG file, of the area's shape. */
export function surroundDocument<Tuning>(
  surround: Surround<Tuning>,
  tuning: Tuning,
  area: Area,
): string {
  const { left, top, right, bottom } = area;
  const svg = put(-left, -top, surround(tuning, area) + frame(area));
  return svgDocument({ width: right - left, height: bottom - top, svg });
}
