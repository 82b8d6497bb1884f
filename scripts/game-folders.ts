import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';

export const SCENES = path.resolve(import.meta.dirname, '../scenes');

/** The id of every game: each folder that holds a `game.ts`. */
export function gameIds(): string[] {
  return readdirSync(SCENES).filter((id) => existsSync(path.join(SCENES, id, 'game.ts')));
}
