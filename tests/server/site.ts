import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const SCRIPT = 'console.log("play");\n'.repeat(200);

const page = (title) =>
  `<script src="site-root.js"></script><base href="./"><title>${title}</title>`;

/** A small built site, with a file beside it that is no part of it. */
export function makeSite() {
  const parent = mkdtempSync(path.join(tmpdir(), 'gamebar-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  for (const [name, text] of Object.entries({
    'beside.txt': 'not in the site',
    'site/index.html': page('Home'),
    'site/404.html': page('Lost'),
    'site/games/snake/index.html': page('Snake'),
    'site/embed/index.html': page('No game'),
    'site/embed/snake/index.html': page('Player'),
    'site/embed/assets/player-12345678.js': SCRIPT,
    'site/assets/app-12345678.js': SCRIPT,
    'site/icons/192.png': 'picture',
    'site/sw.js': 'one',
    'site/.vite/manifest.json': '{}',
  })) {
    mkdirSync(path.dirname(path.join(parent, name)), { recursive: true });
    writeFileSync(path.join(parent, name), text);
  }
  return path.join(parent, 'site');
}

/** Unlike fetch, this leaves the path and the body as they are. */
export function get(server, target, headers = {}, method = 'GET') {
  const { port } = server.address();
  return new Promise((resolve, reject) => {
    request({ host: '127.0.0.1', port, path: target, headers, method, agent: false }, (response) =>
      buffer(response).then((body) =>
        resolve({
          status: response.statusCode,
          headers: response.headers,
          body,
          text: String(body),
        }),
      ),
    )
      .on('error', reject)
      .end();
  });
}
