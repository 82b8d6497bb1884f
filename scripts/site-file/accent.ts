import { DEFAULT_SITE } from './site.ts';

const LEAST_CONTRAST = 4.5;

const channelsOf = (colour: string): number[] =>
  [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

function mapChannels(colour: string, change: (value: number) => number): string {
  const bytes = channelsOf(colour).map((value) => Math.min(255, Math.ceil(change(value))));
  return `#${Buffer.from(bytes).toString('hex')}`;
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour)
    .map((value) => value / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

const whiter = (colour: string, share: number): string =>
  mapChannels(colour, (value) => value + (255 - value) * share);

export function tokenIn(css: string, name: string): string {
  const colour = new RegExp(`--${name}: (#\\w+)`).exec(css)?.[1];
  if (!colour) throw new Error(`src/ui/tokens.css has no colour called --${name}.`);
  return colour;
}

/** The accent is text on the dark surfaces and lies under dark text, so a dark one is lightened. */
function readable(accent: string, surface: string): string {
  let colour = accent;
  while ((luminance(colour) + 0.05) / (luminance(surface) + 0.05) < LEAST_CONTRAST) {
    // Brighter keeps the colour vivid. Only at full brightness does it have to get paler.
    const isFull = channelsOf(colour).includes(255);
    colour = isFull ? whiter(colour, 0.02) : mapChannels(colour, (value) => value * 1.02 + 0.01);
  }
  return colour;
}

/** The text of tokens.css with this accent and its shades. */
export function withAccent(css: string, wanted: string): string {
  if (wanted === DEFAULT_SITE.accent) return css;
  const accent = readable(wanted, tokenIn(css, 'surface-raised'));
  const shades: Record<string, string> = {
    '--accent': accent,
    '--accent-hover': whiter(accent, 0.18),
    '--accent-edge': mapChannels(accent, (value) => value * 0.65),
  };
  return css.replace(/(--accent[\w-]*): #\w+/g, (line, name: string) =>
    shades[name] ? `${name}: ${shades[name]}` : line,
  );
}
