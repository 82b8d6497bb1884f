// Imported pictures are too large for a replay's link or a saved run. Those hold a hash of each,
// by which a device that has the design finds the picture again.
import type { Look, Picture } from '#kit/look/look.ts';
import { hashText } from '#kit/run/random.ts';

type Entry = [id: string, picture: Picture];

const dataOf = ([, picture]: Entry): string => (picture.kind === 'image' ? picture.data : '');
const hashOf = (entry: Entry): string => hashText(dataOf(entry)).toString(36);
const importedIn = (look?: Look): Entry[] => Object.entries(look?.pictures ?? {}).filter(dataOf);

/** Without its imported pictures, if together they take more characters than `room`. */
export function fitLook(look: Look | undefined, room: number): Look | undefined {
  const imported = importedIn(look);
  if (!look || imported.reduce((sum, entry) => sum + dataOf(entry).length, 0) <= room) return look;
  const others = Object.entries(look.pictures ?? {}).filter((entry) => !dataOf(entry));
  const hashes = Object.fromEntries(imported.map((entry) => [entry[0], hashOf(entry)]));
  return { ...look, pictures: Object.fromEntries(others), leftOut: { ...look.leftOut, ...hashes } };
}

/** With each picture that was left out, if one of the `known` looks has it. */
export function refillLook(look: Look, known: readonly (Look | undefined)[]): Look {
  const found = new Map(known.flatMap(importedIn).map((entry) => [hashOf(entry), entry[1]]));
  const pictures = { ...look.pictures };
  let leftOut: Look['leftOut'];
  for (const [id, hash] of Object.entries(look.leftOut ?? {})) {
    const picture = found.get(hash);
    if (picture) pictures[id] = picture;
    else leftOut = { ...leftOut, [id]: hash };
  }
  return { ...look, pictures, leftOut };
}
