// Turns a look into a skin. Only a variant with a look needs it, so load it late.
//
// A picture whose id starts with `card-` joins the art under that id, contained in a square of
// `CARD_PICTURE_SIDE`. A view puts it down like any sprite, if `stage.isOwn(id)` says it is there.
import type { Playable } from '../contract/playable';
import type { Sprite, Sprites } from '../stage/art';
import { firstColor } from '../stage/first-color';
import type { Sound, Sounds } from '../stage/sound';
import type { TuningValues } from '../tuning/schema';
import { square } from './cast';
import { boxIn, dressedArt, within } from './dress';
import { ownSurround, posterOf } from './face';
import type { Look } from './look';
import { loadCast, membersIn } from './members';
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

  const membersFor = (tuning: TuningValues, options = {}): ReturnType<typeof membersIn> => {
    const art = playable.art(tuning, options);
    return membersIn(art, cast(tuning, art), tuning);
  };

  return {
    sounds: soundsOf(playable.sounds, look),
    art(tuning, options, level, levels) {
      const art = playable.art(tuning, options, level, levels);
      const changes = dressedArt(art, cast(tuning, art, level), pictures, firstColor(tuning));
      return { ...cards, ...art, ...changes };
    },
    surround: (tuning, area) => ownSurround(membersFor(tuning), pictures, firstColor(tuning), area),
    poster: (tuning, options) =>
      posterOf(membersFor(tuning, options), pictures, firstColor(tuning)),
  };
}
