// What the dev server and the page say to each other about a game's data files.

/**
 * `POST {base}__tuning/{game id}` with `{ mode, values, levels }` saves them. With `PUBLISH_PATH`
 * after it, it takes `{ variant }`. Either is answered with `Answer`.
 */
export const SAVE_PATH = '__tuning/';
export const PUBLISH_PATH = '/variants';
/** From the server, with `FileUpdate`. From a page that has just opened, to ask for any faults. */
export const FILE_EVENT = 'gamebar:tuning-file';

export interface Answer {
  /** The new contents of tuning.json. */
  readonly file?: unknown;
  /** Those of levels.json or words.json, if levels were saved. */
  readonly levelsFile?: unknown;
  /** What else a save has changed, for the designer to read. */
  readonly note?: string;
  /** What Publish wrote. */
  readonly published?: { readonly path: string; readonly slug: string };
  /** Only for a request with `warn: true`: nothing was written, and the designer should be asked. */
  readonly warning?: string;
  readonly problem?: string;
}

/** The file at `path` has a `problem`, or has none any more. */
export interface FileUpdate {
  readonly gameId: string;
  /** From the project's root. */
  readonly path: string;
  /** The contents, if it is tuning.json. */
  readonly file?: unknown;
  /** The contents, if it is levels.json or words.json. */
  readonly levelsFile?: unknown;
  readonly problem?: string;
}
