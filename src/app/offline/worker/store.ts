// Each release has a cache of its own, which outlives it for as long as a tab may still run it.
import { withRoot } from '#lib/root-markup.ts';
import { release, ROOT } from './scope';

/** Caches belong to the whole origin, which may hold other sites and other copies of this one. */
const PREFIX = `gamebar ${ROOT} `;
const CACHE = PREFIX + release.id;

/** Half of what a browser allows itself, so that a player's own requests never queue. */
const PARALLEL_DOWNLOADS = 3;

const isHashed = (file: string): boolean => file.startsWith('assets/');

/** The stored copy of a file. A name with a hash in it means the same in every release. */
export function stored(file: string): Promise<Response | undefined> {
  const where = isHashed(file) ? {} : { cacheName: CACHE };
  return caches.match(ROOT + file, { ...where, ignoreVary: true }).catch(() => undefined);
}

async function download(file: string): Promise<Response> {
  const cache = isHashed(file) ? 'default' : 'no-cache';
  const response = await fetch(ROOT + file, { cache, priority: 'low' });
  // Some hosts answer for a missing file with their home page.
  const isPage = response.headers.get('Content-Type')?.includes('text/html');
  if (!response.ok || (file && isPage)) throw new Error(`${ROOT}${file} is missing.`);
  return response;
}

export async function storeFiles(files: readonly string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  const queue = [...files];
  async function work(): Promise<void> {
    for (let file = queue.shift(); file; file = queue.shift()) {
      if (await cache.match(ROOT + file, { ignoreVary: true })) continue;
      await cache.put(ROOT + file, (await stored(file)) ?? (await download(file)));
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
}

/** Stores the one page that serves every route, with the host's headers and so with its policy. */
export async function storeShell(): Promise<void> {
  const response = await download('');
  const html = await response.text();
  if (!html.includes(release.entry)) throw new Error(`${ROOT} belongs to another release.`);
  const shell = new Response(withRoot(html, ROOT), { headers: response.headers });
  await (await caches.open(CACHE)).put(ROOT, shell);
}

/** Deletes the caches of other releases, all but the newest few. */
export async function dropOtherReleases(keep: number): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(
    others
      .reverse()
      .slice(keep)
      .map((name) => caches.delete(name)),
  );
}
