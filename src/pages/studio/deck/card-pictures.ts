import { CARD_PICTURE, cardPictureId, type Pair } from '#kit/levels/deck.ts';
import { MAX_PICTURES, type Look, type Picture } from '#kit/look/look.ts';

export type Pictures = Readonly<Record<string, Picture>>;

const idsOf = (pairs: readonly Pair[]): string[] =>
  pairs.flatMap((pair) => pair.map(cardPictureId));

/** A look with these pictures in place of its own. One that is left empty is none. */
export function withPictures(look: Look | undefined, pictures: Pictures): Look | undefined {
  const { pictures: _old, ...rest } = look ?? {};
  const next = Object.keys(pictures).length > 0 ? { ...rest, pictures } : rest;
  return Object.keys(next).length > 0 ? next : undefined;
}

/**
 * The pictures of a look once its deck has changed. A picture goes by its card's text, so it follows
 * a row that moves. It also stays with the one card that was reworded, and leaves with a card that
 * has gone. `spare` holds those that have left, for a row that is cut and then pasted.
 */
export function followCards(
  pictures: Pictures,
  before: readonly Pair[],
  after: readonly Pair[],
  spare: Pictures = {},
): Pictures {
  const [old, ids] = [idsOf(before), idsOf(after)];
  const changed = ids.flatMap((id, at) => (id === old[at] ? [] : [at]));
  // Rewording a twin changes both of its cards.
  const rows = [...new Set(changed.map((at) => Math.floor(at / 2)))];
  const [one, other] = before[rows[0] ?? -1] ?? [];
  const isReworded =
    old.length === ids.length && rows.length === 1 && (changed.length === 1 || one === other);
  const known = new Set(old);
  const kept = Object.entries(pictures).filter(([id]) => !id.startsWith(CARD_PICTURE));
  const cards = ids.flatMap((id, at): [string, Picture][] => {
    const handed = isReworded ? pictures[old[at] ?? ''] : undefined;
    const picture = pictures[id] ?? (known.has(id) ? undefined : (handed ?? spare[id]));
    return picture ? [[id, picture]] : [];
  });
  return Object.fromEntries([...new Map([...kept, ...cards])].slice(0, MAX_PICTURES));
}
