// @vitest-environment node
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { createServer } from '../../server/create-server';
import { documentedHeaders, documentedPolicy } from './documented-policy';
import { get, makeSite, SCRIPT } from './site';

const APP = '/assets/app-12345678.js';

async function serve() {
  const folder = makeSite();
  const server = createServer(folder).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return Object.assign((...request) => get(server, ...request), { folder });
}

test.each([
  ['/', 200, 'Home', './'],
  ['/games/snake?seed=a/b', 200, 'Snake', '../'],
  ['/games/snake/', 200, 'Snake', '../../'],
  ['/games/snake.', 200, 'Snake', '../'],
  ['/no/such/page', 404, 'Lost', '../../'],
  ['/nowhere.', 404, 'Lost', './'],
])(
  '%s is a page that leads up to the root, under the documented policy',
  async (path, status, title, root) => {
    expect(await (await serve())(path)).toMatchObject({
      status,
      text: `<base href="${root}"><title>${title}</title>`,
      headers: {
        'content-type': 'text/html; charset=utf-8',
        'content-security-policy': documentedPolicy(),
        'cache-control': 'no-cache',
      },
    });
  },
);

test.each([
  ['/assets/gone-12345678.js', 404],
  ['/assets/gone', 404],
  ['/favicon.ico', 404],
  ['/sw.js/more.js', 404],
  ['/.vite/manifest.json', 404],
  ['/../beside.txt', 404],
  ['/%2e%2e%2fbeside.txt', 404],
  ['/a%00b', 404],
  [`/${'a'.repeat(5000)}.js`, 404],
  ['/100%', 400],
])('request %# gets plain text that is not cached', async (path, status) => {
  expect(await (await serve())(path)).toMatchObject({
    status,
    headers: { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-cache' },
  });
});

test.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['gzip, deflate', 'gzip', gunzipSync],
  ['br;q=0, gzip;q=0.5', 'gzip', gunzipSync],
  ['identity', undefined, (body) => body],
])('a browser that accepts "%s" gets %s', async (accepted, encoding, expand) => {
  const { headers, body } = await (await serve())(APP, { 'accept-encoding': accepted });
  expect(headers['content-encoding']).toBe(encoding);
  expect(String(expand(body))).toBe(SCRIPT);
  expect(headers).toMatchObject({
    'content-type': 'text/javascript; charset=utf-8',
    'cache-control': 'public, max-age=31536000, immutable',
    vary: 'Accept-Encoding',
  });
});

test('a picture is not compressed again', async () => {
  const { text } = await (await serve())('/icons/192.png', { 'accept-encoding': 'br' });
  expect(text).toBe('picture');
});

test('a file is confirmed while it is unchanged, and sent again after a new build', async () => {
  const ask = await serve();
  const accept = { 'accept-encoding': 'gzip' };
  const again = { ...accept, 'if-none-match': (await ask('/sw.js', accept)).headers.etag };
  expect(await ask('/sw.js', again)).toMatchObject({ status: 304, text: '' });
  writeFileSync(`${ask.folder}/sw.js`, 'two');
  expect(String(gunzipSync((await ask('/sw.js', again)).body))).toBe('two');
});

test('HEAD has no body, and other methods are refused', async () => {
  const ask = await serve();
  expect(await ask(APP, {}, 'HEAD')).toMatchObject({
    text: '',
    headers: { 'content-length': String(SCRIPT.length) },
  });
  expect(await ask('/', {}, 'POST')).toMatchObject({
    status: 405,
    headers: { allow: 'GET, HEAD' },
  });
});

test.each([
  ['/embed/snake', 200, 'Player'],
  ['/embed/snake/?level=2', 200, 'Player'],
  ['/embed/snake%23variant=v1.abc', 200, 'Player'],
  ['/embed/gone/', 404, 'No game'],
  ['/embed/assets/player-12345678.js', 200, 'play'],
])('other sites may use %s', async (path, status, text) => {
  const reply = await (await serve())(path);
  expect(reply).toMatchObject({ status, headers: documentedHeaders('embed') });
  expect(reply.headers['content-security-policy']).not.toContain('frame-ancestors');
  expect(reply.text).toContain(text);
});

test('no address gives a page of the site the headers of the player', async () => {
  const ask = await serve();
  for (const path of [
    '/embed/../games/snake',
    '/embed/%2e%2e/games/snake',
    '/embed/..%2fgames/snake',
    '/embed/..%5cindex.html',
    '/EMBED/gone',
    '/embedded',
    '/games/snake?/embed/snake',
    '/games/snake%23/embed/snake',
  ]) {
    const { headers } = await ask(path);
    expect(headers['content-security-policy'], path).toContain("frame-ancestors 'self'");
    expect(headers['access-control-allow-origin'], path).toBeUndefined();
  }
});
