import { readdirSync, readFileSync } from 'node:fs';

/** A released file names no ids, since each of its levels has its number as one. */
const read = (file) => readFileSync(`scenes/${file}`, 'utf8').replace(/^ *"id": "\d+",\n/gm, '');

export const hasEditedLevels = readdirSync('scenes', { recursive: true })
  .filter((file) => /released-\w+\.json$/.test(file))
  .some((file) => read(file) !== read(file.replace('released-', '')));

/** The journeys' site: dist/, unless a designer's levels are in it. */
export const SITE_FOLDER = hasEditedLevels ? '.cache/released-levels' : 'dist';
