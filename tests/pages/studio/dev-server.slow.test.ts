// @vitest-environment node
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, createServer } from 'vite';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { fingerprintOf, MEDAL_TABLE } from '../../../scripts/vite/medal-table';
import { tuningFiles } from '../../../scripts/vite/tuning-files';
import { copyProject } from './project-copy';
import { fixture, flappyText } from './support';

const FILE = 'scenes/flappy-bird/tuning.json';
const BAD = flappyText.replace('0.5', '9');
const MESSAGE = `${FILE}: classic.gravity is 9, but it must be a number from 0.1 to 1.2 (px/tick²).`;

const project = copyProject([
  'package.json',
  'scenes/kit',
  'scenes/flappy-bird',
  'scenes/snake',
  'scenes/pong',
  'tests/games/flappy-bird/specified.json',
  'src/lib',
  'src/runs/medal-table.json',
  'scripts/tuning',
  'scripts/thumbnails.ts',
  'scripts/characters.ts',
  'scripts/site',
  'scripts/game-folders.ts',
]);
const config = () => ({
  root: project.root,
  configFile: false,
  logLevel: 'silent',
  plugins: [tuningFiles()],
});
const VARIANTS = `${project.root}/scenes/flappy-bird/variants`;
const LEVELS = `${project.root}/scenes/snake/levels.json`;
const levelsText = readFileSync(LEVELS, 'utf8');
const gardens = JSON.parse(levelsText).levels;
const ragged = [{ ...gardens[0], rows: gardens[0].rows.with(1, gardens[0].rows[1].slice(1)) }];

beforeEach(() => {
  project.write(flappyText);
  writeFileSync(LEVELS, levelsText);
  rmSync(VARIANTS, { recursive: true, force: true });
  mkdirSync(VARIANTS);
});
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

  test('says when a save takes the medal scores off Home', async () => {
    const fingerprint = fingerprintOf('flappy-bird', false, `${project.root}/scenes`);
    writeFileSync(
      `${project.root}/${MEDAL_TABLE}`,
      JSON.stringify({ 'flappy-bird': { fingerprint } }),
    );
    expect(await save({ mode: 'deluxe' })).not.toHaveProperty('note');
    expect((await save()).note).toMatch(/no medal scores for flappy-bird until "npm run medals"/);
  });

  const send = (game, body) => save({ game, body: JSON.stringify(body) });

  test('warns first of a specified Classic value, and of no other', async () => {
    const ask = (mode, values) => send('flappy-bird', { mode, values, warn: true });
    expect((await ask('classic', { gravity: 0.6 })).warning).toMatch(
      /^gravity is specified as 0.5, and you have 0.6\..*tests\/games\/flappy-bird\/specified.json/s,
    );
    expect(project.read()).toBe(flappyText);
    expect(await ask('deluxe', { gravity: 0.6 })).toHaveProperty('file.deluxe.gravity', 0.6);
    expect(await ask('classic', { endDelay: 500 })).toHaveProperty('file.classic.endDelay', 500);
  });

  test('saves levels, and with a bad one saves nothing', async () => {
    const saveLevels = (levels) => send('snake', { mode: 'deluxe', values: {}, levels });
    expect((await saveLevels(ragged)).problem).toMatch(/^level 1, row 2, column \d+: /);
    expect(readFileSync(LEVELS, 'utf8')).toBe(levelsText);
    await saveLevels(gardens.slice(0, 1));
    expect(JSON.parse(readFileSync(LEVELS, 'utf8')).levels).toEqual(gardens.slice(0, 1));
  });

  test('publishes only what changed, asks before replacing, and keeps the modes apart', async () => {
    const publish = (parts, warn = true) =>
      send('flappy-bird/variants', {
        variant: { game: 'flappy-bird', name: '../Crème Brûlée!', ...parts },
        warn,
      });
    const valuesIn = (file) => JSON.parse(readFileSync(`${VARIANTS}/${file}`, 'utf8')).values;

    expect((await publish({ name: '…' })).problem).toContain('Give the variant a name');
    expect((await publish({ values: { speed: 99 } })).problem).toContain('speed is 99');
    expect(existsSync(`${VARIANTS}/creme-brulee.json`)).toBe(false);
    expect(await publish({ values: { gravity: 0.5, speed: 3 } })).toHaveProperty(
      'published.slug',
      'creme-brulee',
    );
    expect((await publish({ values: { speed: 4 } })).warning).toContain('creme-brulee.json exists');
    await publish({ mode: 'deluxe', values: { speed: 4 } });
    expect([valuesIn('creme-brulee.json'), valuesIn('creme-brulee.deluxe.json')]).toEqual([
      { speed: 3 },
      { speed: 4 },
    ]);
    await publish({ values: { speed: 2.5 } }, false);
    expect(valuesIn('creme-brulee.json')).toEqual({ speed: 2.5 });
  });

  test('publishes twice at once without asking, under a name that every system takes', async () => {
    const publish = (name) =>
      send('flappy-bird/variants', { variant: { game: 'flappy-bird', name }, warn: true });
    for (const [name, slug] of [
      ['CON', 'con-variant'],
      ['Київ', 'київ'],
    ]) {
      const published = { path: `scenes/flappy-bird/variants/${slug}.json`, slug };
      const answers = await Promise.all([publish(name), publish(name)]);
      expect(answers).toMatchObject([{ published }, { published }]);
    }
    writeFileSync(`${VARIANTS}/иод.json`, '{"game": "flappy-bird"}');
    expect((await publish('Йод')).warning).toContain('иод.json exists');
  });

  test('does not save a value that would break a shipped variant', async () => {
    const file = `${project.root}/scenes/pong/tuning.json`;
    const before = readFileSync(file, 'utf8');
    const { problem } = await send('pong', {
      mode: 'deluxe',
      values: { serveSpeed: 11, maxSpeed: 14 },
    });
    expect(problem).toContain('This would break scenes/pong/variants/curveball.json: ');
    expect(readFileSync(file, 'utf8')).toBe(before);
  });

  test('leaves a bad variant out of the list, and serves the last good levels', async () => {
    writeFileSync(`${VARIANTS}/bad.json`, '{');
    const summary = await server.transformRequest('/scenes/flappy-bird/variants/bad.json?summary');
    expect(summary.code).toContain('export default null');
    writeFileSync(LEVELS, '{');
    expect((await server.transformRequest('/scenes/snake/levels.json')).code).toContain(
      gardens[0].name,
    );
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
  function run(file = FILE) {
    writeFileSync(entry, `export { default } from './${file}';`);
    return build({ ...config(), build: { write: false, lib: { entry, formats: ['es'] } } });
  }

  test('lists an exported file under the name that the browser gave it, with a picture in its colours', async () => {
    writeFileSync(`${VARIANTS}/night (1).json`, fixture('export-v1.json'));
    const [{ output }] = await run('scenes/flappy-bird/variants/night (1).json?summary');
    expect(output[0].code).toMatch(/slug"?: "night-1".*name"?: "Night 1"/s);
    expect(output[0].code).toContain('%23102030');
  });

  test('fails on a bad variant or level, with the file and the cause', async () => {
    const variant = 'scenes/flappy-bird/variants/bad.json';
    writeFileSync(`${VARIANTS}/bad.json`, '{"game": "flappy-bird", "values": {"gravty": 1}}');
    await expect(run(`${variant}?summary`)).rejects.toThrow(`${variant}: gravty is 1, but`);
    writeFileSync(LEVELS, JSON.stringify({ version: 1, levels: ragged }));
    await expect(run('scenes/snake/levels.json')).rejects.toThrow(
      'scenes/snake/levels.json: level 1, row 2',
    );
  });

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
