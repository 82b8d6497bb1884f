// The service worker. Workbox's precache would not do: it deletes a release's files as soon as the
// next one takes over, while a run in another tab may still ask for them.
import { EMBED_FOLDER, routeOf } from '#lib/root-markup.ts';
import { PIECE_PREFIX } from '#variants/exported/piece-name.ts';
import { pathOf, release, worker } from './scope';
import { dropOtherReleases, stored, storeFiles, storeShell } from './store';

/** How many releases a tab can fall behind and still find its files. */
const KEPT_RELEASES = 4;

async function storeOnUse(paths: readonly (string | undefined)[]): Promise<void> {
  const studio = release.onUse.some((file) => paths.includes(file)) ? release.onUse : [];
  const pieces = paths.flatMap((path) => (path?.startsWith(PIECE_PREFIX) ? path : []));
  if (studio.length + pieces.length === 0) return;
  // Without a network this fails, and the next use tries again.
  await storeFiles([...studio, ...pieces]).catch(() => {});
}

/** Other releases can go once the only open tab runs this one and none is on its way. */
async function tidy(paths: readonly (string | undefined)[]): Promise<void> {
  const clients = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = clients.filter(({ url }) => pathOf(url) !== undefined).length === 1;
  const { installing, waiting } = worker.registration;
  if (isAlone && paths.includes(release.entry) && !installing && !waiting) {
    await dropOtherReleases(0);
  }
}

async function openPage(request: Request, path: string): Promise<Response> {
  const shell = await stored('');
  if (!shell) return fetch(request);
  if (release.routes.includes(routeOf(path))) return shell;
  // Any other address may belong to another site on this host.
  return fetch(request).catch(() => shell);
}

worker.addEventListener('install', (event) => {
  event.waitUntil(storeShell().then(() => storeFiles(release.files)));
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(worker.clients.claim().then(() => dropOtherReleases(KEPT_RELEASES)));
});

worker.addEventListener('message', (event) => {
  if (event.data.type === 'update') {
    event.waitUntil(worker.skipWaiting());
  } else if (event.data.type === 'loaded') {
    const paths = event.data.urls.map(pathOf);
    event.waitUntil(storeOnUse(paths).then(() => tidy(paths)));
  }
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const path = pathOf(request.url);
  if (request.method !== 'GET' || path === undefined) return;
  // The stored page is the site's, and so is its policy.
  if (path.startsWith(EMBED_FOLDER)) return;
  if (path.startsWith('assets/') || release.files.includes(path)) {
    const response = stored(path).then((copy) => copy ?? fetch(request));
    event.respondWith(response);
    event.waitUntil(
      response.then(
        () => storeOnUse([path]),
        () => {},
      ),
    );
  } else if (request.mode === 'navigate') {
    event.respondWith(openPage(request, path));
  }
});
