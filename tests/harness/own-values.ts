import { existsSync, readFileSync } from 'node:fs';

// The decoder drops the byte-order mark that some editors write.
const readJson = (file) => JSON.parse(new TextDecoder().decode(readFileSync(file)));

/**
 * A game's tuning file with the tests' own copy of its values laid over it, so that a designer's
 * edit does not fail the tests. A value that the copy lacks comes from the game's file.
 */
export function ownTuningFile(id) {
  const copyFile = `tests/games/${id}/values.json`;
  const copy = existsSync(copyFile) ? readJson(copyFile) : {};
  return Object.fromEntries(
    Object.entries(readJson(`scenes/${id}/tuning.json`)).map(([name, section]) => [
      name,
      typeof section === 'object' ? { ...section, ...copy[name] } : section,
    ]),
  );
}
