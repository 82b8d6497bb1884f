// @vitest-environment node
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { build, createServer } from 'vite';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { tuningFiles } from '../../../scripts/vite/tuning-files';
import { copyProject } from './project-copy';
import { flappyText } from './support';

const FILE = 'scenes/flappy-bird/tuning.json';
const BAD = flappyText.replace('0.5', '9');
const MESSAGE = `${FILE}: classic.gravity is 9, but it must be a number from 0.1 to 1.2 (px/tick²).`;

const project = copyProject([
  'package.json',
  'scenes/kit',
  'scenes/flappy-bird',
  'scripts/tuning',
  'scripts/thumbnails.ts',
  'scripts/game-folders.ts',
]);
const config = () => ({
  root: project.root,
  configFile: false,
  logLevel: 'silent',
  plugins: [tuningFiles()],
});
beforeEach(() => project.write(flappyText));
afterAll(project.remove);

describe('the dev server', () => {
  let server;
  let origin;
  beforeAll(async () => {
    server = await createServer({
      ...config(),
      server: { host: '127.0.0.1', port: 0, watch: null },
    });
    origin = new URL((await server.listen()).resolvedUrls.local[0]).origin;
  });
  afterAll(() => server.close());

  async function save({ game = 'flappy-bird', mode = 'classic', values, ...request } = {}) {
    const response = await fetch(`${origin}/__tuning/${game}`, {
      method: 'POST',
      body: JSON.stringify({ mode, values: values ?? { gravity: 0.6 } }),
      ...request,
      headers: request.headers?.() ?? { origin, 'content-type': 'application/json' },
    });
    return { status: response.status, ...(await response.json()) };
  }

  test('saves values from its own page', async () => {
    expect(await save()).toMatchObject({ status: 200, file: { classic: { gravity: 0.6 } } });
    expect(project.read()).toBe(flappyText.replace('0.5', '0.6'));
  });

  const json = { 'content-type': 'application/json' };
  test.each([
    ['a GET', { method: 'GET', body: undefined }, 405, 'POST'],
    ['no origin', { headers: () => json }, 403, 'own pages'],
    ['another origin', { headers: () => ({ ...json, origin: `${origin}0` }) }, 403, 'own pages'],
    ['a form', { headers: () => ({ origin, 'content-type': 'text/plain' }) }, 415, 'JSON'],
    ['an unknown game', { game: 'kit' }, 404, 'no such game'],
    ['a path for a game', { game: 'kit%2F..%2Fflappy-bird' }, 404, 'no such game'],
    ['an unknown mode', { mode: 'palette' }, 422, 'no such mode'],
    ['a value out of range', { values: { speed: 3, gravity: 9 } }, 422, 'gravity is 9'],
    ['an impossible value', { values: { gap: 70 } }, 422, 'gap is 70'],
    ['an unknown name', { values: { version: 2 } }, 422, 'no such value'],
    ['a body that is not JSON', { body: '{' }, 422, 'JSON'],
    ['a huge body', { body: ' '.repeat(1_000_001) }, 413, 'at most'],
  ])('refuses %s, and writes nothing', async (_, request, status, reason) => {
    expect(await save(request)).toEqual({ status, problem: expect.stringContaining(reason) });
    expect(project.read()).toBe(flappyText);
  });

  test('serves the last good tuning past a bad hand edit, and does not save over it', async () => {
    project.write(BAD);
    const { code } = await server.transformRequest(`/${FILE}`);
    expect(code).toMatch(/"gravity":\s*0?\.5/);
    expect(await save()).toEqual({ status: 422, problem: MESSAGE });
    expect(project.read()).toBe(BAD);
  });
});

describe('the build', () => {
  const entry = `${project.root}/entry.js`;
  writeFileSync(entry, `export { default } from './${FILE}';`);
  const run = () =>
    build({ ...config(), build: { write: false, lib: { entry, formats: ['es'] } } });

  test('reads a BOM and CRLF as meant', async () => {
    project.write(`\uFEFF${flappyText.replace('0.5', '0.625').replaceAll('\n', '\r\n')}`);
    const [{ output }] = await run();
    expect(output[0].code).toContain('.625');
  });

  test('fails with the same message, in both of its steps', async () => {
    project.write(BAD);
    await expect(run()).rejects.toThrow(MESSAGE);
    const script = `${project.root}/scripts/thumbnails.ts`;
    const thumbnails = spawnSync(process.execPath, ['--import', 'tsx', script], {
      encoding: 'utf8',
    });
    expect(thumbnails).toMatchObject({ status: 1, stderr: expect.stringContaining(MESSAGE) });
  });
});
