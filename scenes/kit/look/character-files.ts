import type { Character } from './characters';

/** By path. `npm run thumbnails` writes them. A build for one game alone may leave this empty. */
export const CHARACTER_FILES = import.meta.glob<readonly Character[]>('../../*/characters.json', {
  import: 'default',
});
