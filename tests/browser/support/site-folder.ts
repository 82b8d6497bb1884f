import { readdirSync, readFileSync } from 'node:fs';

/** A released file names no ids, since each of its levels has its number as one. */
const read = (file) => readFileSync(`scenes/${file}`, 'utf8').replace(/^ *"id": "\d+",\n/gm, '');

const hasEditedLevels = readdirSync('scenes', { recursive: true })
  .filter((file) => /released-\w+\.json$/.test(file))
  .some((file) => read(file) !== read(file.replace('released-', '')));

/** dist/ has a designer's levels or a publisher's site.json in it. */
export const needsOwnBuild = hasEditedLevels || process.env.HAS_OWN_SITE === 'true';

/** The journeys' site. */
export const SITE_FOLDER = needsOwnBuild ? '.cache/specified-site' : 'dist';
