import { createAvatar } from '@dicebear/core';
import * as thumbs from '@dicebear/thumbs';

const COLOUR = /^[\da-f]{6}$/i;

/** The options that are read from a URL, which may have come from a file. */
const TRAITS = {
  backgroundColor: COLOUR,
  shapeColor: COLOUR,
  eyesColor: COLOUR,
  mouthColor: COLOUR,
  eyes: /^variant[1-9]W1[0246]$/,
  mouth: /^variant[1-5]$/,
};

/** Draws what a DiceBear URL describes, as a data URI. Any other URL gets the username's picture. */
export function drawAvatar(url: string, username: string): string {
  const query = new URLSearchParams(url.split('?')[1]);
  const traits = Object.entries(TRAITS).flatMap(([name, pattern]) => {
    const value = query.get(name) ?? '';
    return pattern.test(value) ? [[name, [value]] as const] : [];
  });
  const seed = query.get('seed') ?? username;
  return createAvatar(thumbs, { seed, ...Object.fromEntries(traits) }).toDataUri();
}
