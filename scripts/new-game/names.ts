import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { SCENES } from '../game-folders';
import { RECORDINGS } from '../goldens';

const USAGE = 'npm run new-game -- ';
const MAX_LENGTH = 30;
/** Windows cannot make a folder with one of these names. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export function titleOf(id: string): string {
  return id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** Why an id cannot be a new game's folder and address, if it cannot. */
export function idProblem(id: string): string | undefined {
  if (!id) return `Give the game an id, such as: ${USAGE}star-catcher`;
  if (id.length > MAX_LENGTH) {
    return `The id has ${id.length} characters, but may have at most ${MAX_LENGTH}.`;
  }
  const words = id
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/g);
  const plain = words?.join('-') ?? 'star-catcher';
  if (id !== plain) {
    return `"${id}" is not an id: use lower-case letters and digits, with hyphens between words. Try: ${USAGE}${plain}`;
  }
  if (DEVICE_NAME.test(id))
    return `Windows does not allow a folder called "${id}". Choose another id.`;
  if (existsSync(path.join(SCENES, id))) return `scenes/${id} already exists. Choose another id.`;
  const golden = readdirSync(RECORDINGS).find((file) => file.startsWith(`${id}.`));
  return (
    golden &&
    `${RECORDINGS}/${golden} belongs to an earlier game with this id. Delete it, or choose another id.`
  );
}
