import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { tokenIn, withAccent } from '../../scripts/site-file/accent';
import { addGameToSite } from '../../scripts/site-file/add-game';
import { withSiteInHtml } from '../../scripts/site-file/html';
import { readLogo } from '../../scripts/site-file/logo';
import { readSite } from '../../scripts/site-file/read';
import { changesTo, retitle, retitleSource } from '../../scripts/site-file/retitle';
import { DEFAULT_SITE, wordmarkOf } from '../../scripts/site-file/site';
import { findGame } from '#lib/games.ts';
import { WORDMARK } from '#lib/site.ts';

afterEach(() => vi.unstubAllEnvs());

function save(contents, others = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'gamebar-site-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, data] of Object.entries({ 'site.json': contents, ...others })) {
    writeFileSync(path.join(folder, name), data);
  }
  vi.stubEnv('SITE_FILE', path.join(folder, 'site.json'));
}

function read(contents, others) {
  save(contents, others);
  return readSite();
}

test('a missing key, like an empty file, means the default', () => {
  expect(read('')).toEqual(DEFAULT_SITE);
  expect(read(JSON.stringify(DEFAULT_SITE))).toEqual(DEFAULT_SITE);
  expect(read('{ "slogans": { "sign": "" } }').slogans).toEqual({
    ...DEFAULT_SITE.slogans,
    sign: '',
  });
  expect(wordmarkOf(DEFAULT_SITE.name)).toEqual(WORDMARK);
});

test.each(['utf8', 'utf16le'])('the file is read as people save it, in %s', (encoding) => {
  const text = `\uFEFF{ // ours\r\n"name": "Café //, ]", /* ! */ "accent": "#3DF",
    "games": ["Snake", "Space Invaders", 2048,], "titles": { "PONG": " Rally ", }, }`;
  expect(read(Buffer.from(text, encoding))).toMatchObject({
    name: 'Café //, ]',
    accent: '#33ddff',
    games: ['snake', 'space-invaders', '2048'],
    titles: { pong: 'Rally' },
  });
});

test.each([
  ['{ "nmae": "A" }', 'site.json: nmae is not a key. Did you mean name?'],
  ['{ "slogans": { "headLine": "A" } }', 'slogans.headLine is not a key. Did you mean headline?'],
  ['{ "games": ["snak"] }', 'games has "snak", which is no game. Did you mean snake?'],
  [
    '{ "titles": { "pac-man": "A" } }',
    'titles has "pac-man", which is no game. Did you mean pacman?',
  ],
  ['{ "titles": { "pong": "" } }', 'titles.pong is "", but must not be empty.'],
  ['{ "released": "tetris" }', 'released is "tetris", but must be a list'],
  ['{ "accent": "blue" }', 'accent is "blue", but must be a colour such as'],
  ['{ "sampleFigures": "no", "name": 1 }', /^site.json: sampleFigures .*\nsite.json: name is 1/],
  ['{\n// note\n"name": "A"\n"games": "all" }', /line 3 .* A comma is missing/],
  ['{ "name": "A", "name": "B" }', 'name is given twice'],
  ['[]', 'it is [], but must be in { braces }.'],
  [Buffer.from('{ "name": "Café" }', 'latin1'), 'Save it as UTF-8.'],
])('%s is refused by name', (contents, message) => expect(() => read(contents)).toThrow(message));

test.each([
  ['logo.pgn', /logo is "logo.pgn", but there is no file .* Did you mean logo.png\?/],
  ['logo.png', 'neither an SVG nor a PNG'],
  ['bare.svg', 'xmlns'],
])('the logo %s is refused', (logo, message) => {
  const site = read(JSON.stringify({ logo }), { 'logo.png': 'JFIF', 'bare.svg': '<svg></svg>' });
  expect(() => readLogo(site, site.accent)).toThrow(message);
});

test('a new game joins a list of games, and the comments stay', () => {
  save('{ // ours\n"games": ["snake",] }');
  addGameToSite('pong');
  expect(readSite().games).toEqual(['snake', 'pong']);
  expect(readFileSync(process.env.SITE_FILE, 'utf8')).toContain('// ours');
});

test('any accent is readable under text and as text', () => {
  const tokens = readFileSync('src/ui/tokens.css', 'utf8');
  const light = (colour) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const value = parseInt(colour.substr(1 + 2 * index, 2), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  for (const accent of ['#000000', '#0000ff', '#800000', '#006400', '#777777', '#ffffff']) {
    const css = withAccent(tokens, accent);
    for (const fill of ['accent', 'accent-hover']) {
      for (const dark of ['on-accent', 'ink', 'surface-raised']) {
        expect(light(tokenIn(css, fill)) / light(tokenIn(css, dark))).toBeGreaterThanOrEqual(4.5);
      }
    }
  }
  expect(tokenIn(withAccent(tokens, '#3dd6ff'), 'accent')).toBe('#3dd6ff');
  expect(tokenIn(tokens, 'accent')).toBe(DEFAULT_SITE.accent);
});

test("the file's words stay text in index.html", () => {
  const text = `</title>"$& %MODE%`;
  const slogans = { ...DEFAULT_SITE.slogans, tagline: text, description: text };
  const html = withSiteInHtml(readFileSync('index.html', 'utf8'), { name: text, slogans });
  const page = new DOMParser().parseFromString(html, 'text/html');
  expect(page.title).toBe(`${text} · ${text}`);
  expect(page.querySelector('[name=description]').content).toBe(text);
  expect(html).not.toContain('GameBAR');
});

test('a new title replaces the old one only where that is the title', () => {
  expect(retitle('Make the 2048 tile in 2048.', '2048', '$&')).toBe('Make the 2048 tile in $&.');
  const code = `import { Snake } from './rules'; // Snake\nconst é = ['In Snake.', 'Snakes'];`;
  expect(retitleSource(code, 'Snake', 'Ann\'s "Worm"')).toBe(
    `import { Snake } from './rules'; // Snake\nconst é = ["In Ann's \\"Worm\\".", "Snakes"];`,
  );
  const site = { ...DEFAULT_SITE, titles: { pacman: 'Crumbs' } };
  expect(JSON.stringify(changesTo(findGame('pacman'), site))).not.toMatch(/pac.?man/i);
  expect(changesTo(findGame('snake'), site)).toEqual({});
});
