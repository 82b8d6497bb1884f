// What the build, the page and the service worker agree on.

export const WORKER_FILE = 'sw.js';

/** One build of the site. Every path is relative to the site's root. */
export interface Release {
  /** A hash of everything that the worker stores. */
  readonly id: string;
  /** The script that this release's pages start from. */
  readonly entry: string;
  readonly routes: readonly string[];
  /** Stored at once. */
  readonly files: readonly string[];
  /** The studio's own files, stored together when one of them is first used. */
  readonly onUse: readonly string[];
}

export type WorkerMessage =
  | { readonly type: 'update' }
  /** A page has settled, having fetched these URLs. */
  | { readonly type: 'loaded'; readonly urls: readonly string[] };
