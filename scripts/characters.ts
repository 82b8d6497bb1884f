// A game's cast as data that other games can borrow.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Cast } from '#kit/look/cast.ts';
import type { Character } from '#kit/look/characters.ts';
import { membersIn } from '#kit/look/members.ts';
import { sprite, svgDocument, type Sprite, type Sprites } from '#kit/stage/art.ts';
import { put } from '#kit/stage/thumbnail.ts';
import type { TuningValues } from '#kit/tuning/schema.ts';
import { SCENES } from './game-folders';
import { pixelsOf } from './site/rasterise';
import { shortened } from './tuning/svg-file-text';

export interface CastModule {
  readonly default: Cast;
  readonly art?: (tuning: TuningValues, options: Record<string, string>) => Sprites;
}

/** Pixels along the longer side, when looking for a figure's edges. */
const SAMPLES = 96;
const FAINT = 24;

/** A halo would make the figure in it look small. */
function withoutGlows({ width, height, svg }: Sprite): Sprite {
  const glows = Array.from(svg.matchAll(/<radialGradient id="([\w-]+)"/g), ([, id]) => id);
  const shapes = new RegExp(`<(circle|ellipse)[^>]*fill="url\\(#(${glows.join('|')})\\)"/>`, 'g');
  return sprite(width, height, svg.replace(shapes, ''));
}

/** Without the empty margins, and with ids that cannot clash with another sprite's. */
async function trimmed(picture: Sprite): Promise<Sprite> {
  const step = Math.max(picture.width, picture.height) / SAMPLES;
  const [across, down] = [Math.ceil(picture.width / step), Math.ceil(picture.height / step)];
  const pixels = await pixelsOf(svgDocument(picture, across, down));
  const inked = Array.from({ length: across * down }, (_, index) => index).filter(
    (index) => (pixels[index * 4 + 3] ?? 0) > FAINT,
  );
  const span = (places: number[], unit: number): [start: number, length: number] => {
    const [first, last] = [Math.min(...places), Math.max(...places) + 1];
    return places.length > 0 ? [first * unit, +((last - first) * unit).toFixed(2)] : [0, 1];
  };
  const columns = inked.map((index) => index % across);
  const rows = inked.map((index) => Math.floor(index / across));
  const [left, width] = span(columns, picture.width / across);
  const [top, height] = span(rows, picture.height / down);
  const svg = put(picture, picture.width / 2 - left, picture.height / 2 - top);
  return sprite(width, height, shortened(svg));
}

/** Each member once, as the first of the modes that has it shows it. */
export async function charactersOf(
  game: string,
  { default: cast, art }: Required<CastModule>,
  modes: readonly TuningValues[],
): Promise<Character[]> {
  const characters = new Map<string, Character>();
  for (const tuning of modes) {
    const stock = art(tuning, {});
    for (const { id, name, role, sprite: picture } of membersIn(
      stock,
      cast(tuning, stock),
      tuning,
    )) {
      if (characters.has(id)) continue;
      const figure = role === 'background' ? picture : withoutGlows(picture);
      characters.set(id, { game, member: id, name, role, sprite: await trimmed(figure) });
    }
  }
  return [...characters.values()];
}

/** One that the tuning now leaves out stays in the file, since links may borrow it. */
export function writeCharacters(game: string, characters: readonly Character[]): void {
  const file = path.join(SCENES, game, 'characters.json');
  const old = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Character[]) : [];
  const gone = old.filter(
    (one) => one.game === game && !characters.some(({ member }) => member === one.member),
  );
  const lines = [...characters, ...gone].map((character) => JSON.stringify(character));
  writeFileSync(file, `[\n${lines.join(',\n')}\n]\n`);
}
