// What the dev server and the page say to each other about tuning files.

/** `POST {base}__tuning/{game id}` with `{ mode, values }` saves them. */
export const SAVE_PATH = '__tuning/';
/** From the server, with `FileUpdate`. From a page that has just opened, to ask for any faults. */
export const FILE_EVENT = 'gamebar:tuning-file';

/** A game's tuning.json now holds `file`, or has a `problem`. */
export interface FileUpdate {
  readonly gameId: string;
  readonly file?: unknown;
  readonly problem?: string;
}
