// Other people's servers, and other releases, for the journeys that are about hosting.
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { lookup } from 'mrmime';
import { documentedHeaders } from '../../server/documented-policy';
import { test as base } from './test';
import { SITE_FOLDER } from './site-folder';

/**
 * A static file server that knows nothing of GameBAR. Hosts differ in what they do with a folder
 * named without its slash (`redirect`, `redirect-without-query` as S3 does, `serve` or `miss`), and
 * in which file stands in for a miss.
 */
function staticHost({ folder, prefix, folders, fallback, asked }) {
  return createServer((request, response) => {
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
    asked.push(pathname);
    const send = (status, file) => {
      response.writeHead(status, {
        'Content-Type': lookup(file),
        ...documentedHeaders(pathname.startsWith(`${prefix}embed/`) ? 'embed' : 'site'),
        'Cache-Control': 'no-store',
      });
      response.end(readFileSync(file));
    };
    if (!pathname.startsWith(prefix)) return response.writeHead(404).end();
    let file = path.join(folder, pathname.slice(prefix.length));
    const isFolder = existsSync(file) && statSync(file).isDirectory();
    if (isFolder && !pathname.endsWith('/') && folders.startsWith('redirect')) {
      const query = folders === 'redirect' ? search : '';
      return response.writeHead(302, { Location: `${pathname}/${query}` }).end();
    }
    if (isFolder && (pathname.endsWith('/') || folders === 'serve')) file += '/index.html';
    if (existsSync(file) && statSync(file).isFile()) return send(200, file);
    return send(fallback === '404.html' ? 404 : 200, path.join(folder, fallback));
  });
}

/** Makes a copy of the build into the next release: every script and style gets a new name. */
function renameRelease(folder) {
  const hashed = /-[\w-]{8}(?=\.(js|css)\b)/g;
  const names = readdirSync(`${folder}/assets`).flatMap((name) => name.match(hashed) ?? []);
  const rename = (text) =>
    text.replace(hashed, (hash) => (names.includes(hash) ? `${hash}-next` : hash));
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/\.(js|css|html)$/.test(name)) continue;
    const text = rename(readFileSync(path.join(folder, name), 'utf8'));
    rmSync(path.join(folder, name));
    writeFileSync(
      path.join(folder, rename(name)),
      name === 'sw.js' ? text.replace(/\bid:./, '$&next-') : text,
    );
  }
}

/** By source module, and by name for the groups in scripts/vite/chunk-groups.ts. */
export function builtChunks(folder = SITE_FOLDER) {
  const manifest = JSON.parse(readFileSync(`${folder}/.vite/manifest.json`, 'utf8'));
  const byName = Object.values(manifest).map((chunk) => [chunk.name, chunk]);
  return { ...Object.fromEntries(byName), ...manifest };
}

export const isNextRelease = (page) =>
  page.evaluate(() => document.querySelector('script[type=module]').src.includes('-next.'));

/** Journeys on a copy of the build, on a host of their own under `/my arcade/`. */
export const test = base.extend({
  hostStyle: [{}, { option: true }],
  host: async ({ hostStyle }, run, testInfo) => {
    const { name = '127.0.0.1', prefix = '/my%20arcade/', ...style } = hostStyle;
    const folder = testInfo.outputPath('site');
    cpSync(SITE_FOLDER, folder, { recursive: true, filter: (file) => !file.endsWith('previews') });
    const asked = [];
    const server = staticHost({
      folder,
      prefix,
      folders: 'redirect',
      fallback: '404.html',
      asked,
      ...style,
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address();
    const stop = () => server.close().closeAllConnections();
    await run({
      url: `http://${name}:${port}${prefix}`,
      folder,
      asked,
      stop,
      publishNextRelease: () => renameRelease(folder),
    });
    stop();
    rmSync(folder, { recursive: true });
  },
  // The watchdog then also fails a request that leaves the sub-path.
  baseURL: ({ host }, run) => run(host.url),
});
