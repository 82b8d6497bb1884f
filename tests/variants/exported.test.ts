import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importVariant } from '#pages/library/import-variant.ts';
import { designStore } from '#variants/design-store.ts';
import { exportedPage } from '#variants/exported/page.ts';
import { readExportedGame } from '#variants/exported/read.ts';
import { MAX_VARIANT_BYTES } from '#variants/format.ts';

const FIXTURE = readFileSync('tests/fixtures/tune/exported-game-v1.html', 'utf8');
const open = (text) => readExportedGame(new File([text], 'a.html'));
const read = async (text) => (await open(text)).variant;

const inline = (text) => ({ text, hash: 'sha256-x' });
const pageOf = (variant, script = '') =>
  exportedPage(
    { script: inline(script), style: inline(''), licences: '<a> & b', games: [] },
    { script: inline(''), games: [] },
    variant.name,
    { format: 'gamebar-game', version: 1, id: 'a', variant, characters: [] },
  );

test('an exported game of version 1 gives its variant, and the library keeps it', async () => {
  expect(await read(FIXTURE)).toMatchObject({
    game: 'hangman',
    name: 'Week 4 </script>',
    author: 'Ada',
    values: { endDelay: 500 },
    levels: { words: ['otter', { clue: '<!-- $& </script>', words: ['café'] }] },
    look: { pictures: { background: { member: 'fruit' } }, sounds: { win: 'silent' } },
  });
  await importVariant(new File([FIXTURE], 'renamed.txt'));
  expect(designStore.list.map(({ details }) => details.name)).toEqual(['Week 4 </script>']);
});

test('a seed that was exported comes back', async () => {
  expect((await open(FIXTURE)).seed).toBe('week 4');
});

test('names and clues stay text in the page', async () => {
  const text = '</title></script><!--<script>"$&$`\u2028é';
  const variant = { name: text, description: text, levels: { words: [{ clue: text }] } };
  const page = new DOMParser().parseFromString(pageOf(variant), 'text/html');
  expect(page.scripts).toHaveLength(3);
  expect(page.title).toBe(text);
  expect(page.querySelector('meta[name=description]').content).toBe(text);
  expect(page.getElementById('licences').textContent).toBe('<a> & b');
  expect(JSON.parse(page.getElementById('gamebar-game').textContent).variant).toEqual(variant);
});

test('a file larger than a variant may be, or saved again as UTF-16, gives the same variant', async () => {
  const variant = await read(FIXTURE);
  expect(await read(pageOf(variant, ' '.repeat(MAX_VARIANT_BYTES)))).toEqual(variant);
  const saved = Buffer.from(`\uFEFF${pageOf(variant).replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await read(new Uint8Array(saved))).toEqual(variant);
});

test.each([
  ['<!doctype html><script>{}</script>', 'it is a web page, but not one that Export game made.'],
  [FIXTURE.slice(0, 400), 'it is cut short or was edited'],
  [FIXTURE.replace('"version":1', '"version":2'), 'it was made by a newer'],
  [FIXTURE.replace('"game":"hangman"', '"game":"chess"'), 'game is "chess", but there is no such'],
  [FIXTURE.replace('"silent"', '"loud"'), 'look.sounds.win is "loud"'],
])('refuses HTML with a message that names the file and the fault (%#)', async (html, message) => {
  await expect(read(html)).rejects.toThrow(`a.html: ${message}`);
});
