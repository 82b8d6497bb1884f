// Turns a look into a skin. Only a variant with a look needs it, so load it late.
//
// A picture whose id starts with `card-` joins the art under that id, contained in a square of
// `CARD_PICTURE_SIDE`. A view puts it down like any sprite, if `stage.isOwn(id)` says it is there.
import type { Playable } from '../contract/playable';
import type { Level } from '../levels/spec';
import { sprite, type Sprite, type Sprites } from '../stage/art';
import { firstColor } from '../stage/first-color';
import type { Sound, Sounds } from '../stage/sound';
import { put } from '../stage/thumbnail';
import type { TuningValues } from '../tuning/schema';
import { square } from './cast';
import { boxIn, dressedArt, within } from './dress';
import { ownSurround, posterOf } from './face';
import type { Look } from './look';
import { isBackgroundSized, loadCast, membersIn } from './members';
import { loadPictureSprite, type PictureSprite } from './picture-sprite';
import type { Skin } from './skin';
import { soundOf } from './sound-presets';
import { stack } from './stack';

export const CARD_PICTURE_SIDE = 88;
const SILENCE: Sound = [{ wave: 'sine', hz: 440, length: 0.01, volume: 0 }];

function soundsOf(stock: Sounds, look: Look): Sounds {
  const own = Object.entries(look.sounds ?? {})
    .filter(([name]) => Object.hasOwn(stock, name))
    .map(([name, sound]) => [name, sound === 'silent' ? SILENCE : soundOf(sound)]);
  return { ...stock, ...Object.fromEntries(own) };
}

function cardsIn(pictures: ReadonlyMap<string, Sprite>): Sprites {
  const box = boxIn(square(CARD_PICTURE_SIDE));
  return Object.fromEntries(
    [...pictures]
      .filter(([id]) => id.startsWith('card-'))
      .map(([id, picture]) => [id, { ...stack(box, [within(picture, box)]), isOwn: true }]),
  );
}

/** What `put` wrote for a sprite. A background may be drawn otherwise there, and is known by its size. */
function markupOf(old: Sprite, svg: string): string | undefined {
  const exact = put(old, 0, 0).replace(/^<g [^>]*>|<\/g>$/g, '');
  if (svg.includes(exact)) return exact;
  const start = svg.indexOf(exact.slice(0, exact.indexOf('>')));
  if (start < 0 || !isBackgroundSized(old)) return undefined;
  const markup = svg.slice(start, svg.indexOf('</svg>', start) + '</svg>'.length);
  return markup.includes('<svg', 1) ? undefined : markup;
}

/** Swaps each stock sprite that `put` wrote into a picture for its new one, which is written once. */
function swapped(picture: Sprite, stock: Sprites, own: Sprites): Sprite {
  let { svg } = picture;
  for (const [index, [name, replacement]] of Object.entries(own).entries()) {
    const old = stock[name];
    const markup = old && markupOf(old, svg);
    if (!markup) continue;
    const definition = `<defs><g id="own${index}">${put(replacement, 0, 0)}</g></defs>`;
    svg = definition + svg.replaceAll(markup, `<use href="#own${index}"/>`);
  }
  return sprite(picture.width, picture.height, svg);
}

/** A picture that is unknown or damaged, or that names no member, leaves the stock one. */
export async function loadSkin(
  playable: Pick<Playable, 'art' | 'cast' | 'sounds'>,
  look: Look,
  loadPicture = loadPictureSprite,
): Promise<Skin> {
  const entries = Object.entries(look.pictures ?? {});
  const [cast, loaded] = await Promise.all([
    loadCast(playable),
    Promise.all(entries.map(([, picture]) => loadPicture(picture))),
  ]);
  const pictures = new Map<string, PictureSprite>();
  entries.forEach(([id], index) => loaded[index] && pictures.set(id, loaded[index]));
  const cards = cardsIn(pictures);

  const changesTo = (art: Sprites, tuning: TuningValues, level?: Level): Sprites =>
    dressedArt(art, cast(tuning, art, level), pictures, firstColor(tuning));
  const membersFor = (tuning: TuningValues, options = {}): ReturnType<typeof membersIn> => {
    const art = playable.art(tuning, options);
    return membersIn(art, cast(tuning, art), tuning);
  };

  return {
    sounds: soundsOf(playable.sounds, look),
    art(tuning, options, level, levels) {
      const art = playable.art(tuning, options, level, levels);
      return { ...cards, ...art, ...changesTo(art, tuning, level) };
    },
    surround: (tuning, area) => ownSurround(membersFor(tuning), pictures, firstColor(tuning), area),
    poster: (tuning, options) =>
      posterOf(membersFor(tuning, options), pictures, firstColor(tuning)),
    redraw(picture, tuning, level) {
      const art = playable.art(tuning, {}, level);
      return swapped(picture, art, changesTo(art, tuning, level));
    },
  };
}
