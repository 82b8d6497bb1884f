import { describe, expect, test, vi } from 'vitest';
import { readBackup, writeBackup } from '#account/backup/format.ts';
import { importBackup, planImport } from '#account/backup/import.ts';
import { inStore } from '#device/database.ts';
import { currentNotices } from '#lib/notices.ts';
import { fileSlugOf, slugOf } from '#lib/slug.ts';
import { pickDesign } from '#pages/studio/editor/pick-design.ts';
import { titleOf } from '#variants/design.ts';
import { designStore } from '#variants/design-store.ts';
import { designsFileText, importDesignsFile, isDesignsFile } from '#variants/designs-file.ts';
import { deleteDesign, renameDesign } from '#variants/my-variants.ts';
import { fixture } from '../pages/studio/support';
import { closeTab, fillableStores, killTab, openTab } from './tabs';

const released = (name) => JSON.parse(fixture(`${name}-v1.json`));
const [sample] = released('designs').designs;
const notices = () => currentNotices().map(({ id }) => id);
const titles = ({ list }) => list.map(titleOf);

describe('what a release stored', () => {
  const FILES = { tuning: 'store', studio: 'studio', levels: 'levels', variants: 'my-variants' };
  function storeReleased() {
    for (const [key, name] of Object.entries(FILES)) {
      localStorage.setItem(`gamebar_${key}`, fixture(`${name}-v1.json`));
    }
  }

  test('comes over whole and once, and stays where an older tab reads it', async () => {
    storeReleased();
    const before = JSON.stringify(localStorage);
    const [{ list }] = await Promise.all([openTab(), openTab()]);
    const of = (game) => list.filter((design) => design.game === game);
    const { edits, presets } = released('store');
    const [{ name, description, difficulty, options, values }] = released('my-variants').variants;
    expect(of('flappy-bird')).toMatchObject([
      { values: { ...edits['flappy-bird/classic'], gap: expect.any(Number) } },
      { values: presets[0].values, details: { name: 'Moon' } },
    ]);
    expect(of('snake')).toMatchObject([{ values: presets[1].values, details: { name: 'Quick' } }]);
    expect(of('pong')).toMatchObject([
      { mode: 'deluxe', details: released('studio').details['pong/deluxe'] },
      { mode: 'deluxe', values, details: { name, description, difficulty, options } },
    ]);
    for (const [game, levels] of Object.entries(released('levels').drafts)) {
      expect(of(game)).not.toEqual([]);
      for (const design of of(game)) expect(design.levels).toEqual(levels);
    }
    expect(JSON.stringify(localStorage)).toBe(before);
    expect((await openTab()).list).toEqual(list);
  });

  test('comes over later if the move was cut off', async () => {
    storeReleased();
    const isFull = Object.assign(fillableStores(), { database: true, local: true });
    const cut = await openTab();
    killTab(cut);
    Object.assign(isFull, { database: false, local: false });
    killTab(await openTab());
    localStorage.clear();
    expect(cut.list.length).toBeGreaterThan(6);
    expect((await openTab()).list).toEqual(cut.list);
  });

  test('does not undo an edit or a deletion, and what an older tab writes later is added', async () => {
    localStorage.setItem('gamebar_tuning', fixture('store-v1.json'));
    const tab = await openTab();
    const [draft, quick] = tab.list;
    renameDesign(draft.id, 'Mine', tab);
    deleteDesign(quick.id, tab);
    // The second release moves presets to its own list.
    const variants = released('store').presets.map((one) => ({
      ...one,
      description: '',
      options: {},
    }));
    localStorage.setItem('gamebar_variants', JSON.stringify({ version: 1, variants }));
    const edits = { 'flappy-bird/classic': { gravity: 0.7 } };
    localStorage.setItem('gamebar_tuning', JSON.stringify({ version: 1, edits }));
    await tab.load();
    expect((await openTab()).list.map((one) => [titleOf(one), one.values.gravity])).toEqual([
      ['Mine', 0.6],
      ['Untitled', 0.7],
      ['Moon', 0.3],
    ]);
  });

  test('loses nothing else to a damaged part', async () => {
    const variants = [{ game: 7 }, null, ...released('my-variants').variants];
    localStorage.setItem('gamebar_variants', JSON.stringify({ version: 1, variants }));
    localStorage.setItem('gamebar_tuning', '{');
    expect(titles(await openTab())).toEqual(['Duel']);
  });
});

describe('a design', () => {
  test('outlasts a tab that closes before it is written', async () => {
    const tab = await openTab();
    tab.edit(sample);
    closeTab(tab);
    expect(titles(await openTab())).toEqual(['Week 3']);
    expect(localStorage).toHaveLength(0);
  });

  test('waits in local storage while IndexedDB is full, and is reported once both are', async () => {
    const isFull = Object.assign(fillableStores(), { database: true });
    const tab = await openTab();
    const { id } = tab.edit(sample);
    expect(await tab.save()).toBe(true);
    isFull.local = true;
    renameDesign(id, 'Week 4', tab);
    expect(await tab.save()).toBe(false);
    expect(notices()).toContain('design-unsaved');
    isFull.database = false;
    expect(await tab.save()).toBe(true);
    expect(notices()).not.toContain('design-unsaved');
    expect(titles(await openTab())).toEqual(['Week 4']);
  });

  test('is not edited over while it cannot be read', async () => {
    await inStore('designs', 'readwrite', (store) => store.put(sample, sample.id));
    vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => {
      throw new DOMException('Refused', 'SecurityError');
    });
    expect(pickDesign(await openTab(), 'hangman', 'classic', [sample.id])).not.toBe(sample.id);
  });

  test('keeps the fields of a later release, and a record of another version', async () => {
    const [later, unread] = [
      { ...sample, look: { poster: 'a' } },
      { version: 2, id: 'other' },
    ];
    await inStore('designs', 'readwrite', (store) =>
      Promise.all([later, unread].map((one) => store.put(one, one.id))),
    );
    const tab = await openTab();
    renameDesign(sample.id, 'Renamed', tab);
    tab.edit(sample, 'other');
    await tab.save();
    const stored = await inStore('designs', 'readonly', (store) => store.getAll());
    expect(stored).toContainEqual(unread);
    expect(stored[0]).toMatchObject({ look: later.look, details: { name: 'Renamed' } });
  });

  test('asks for persistent storage if it is the first, and suggests an export if refused', async () => {
    const persist = vi.fn(async () => false);
    vi.stubGlobal('navigator', { storage: { persist } });
    const tab = await openTab();
    tab.edit(sample);
    tab.edit(sample);
    await tab.save();
    vi.unstubAllGlobals();
    expect(persist).toHaveBeenCalledOnce();
    expect(notices()).toEqual(['designs-erasable']);
  });
});

describe('on another device', () => {
  const take = (text) => importDesignsFile(new File([text], 'all.json'));

  test('a file of designs adds those that are missing, and replaces none', async () => {
    const text = fixture('designs-v1.json');
    expect(await isDesignsFile(new File([designsFileText([])], ''))).toBe(true);
    expect(await take(text)).toBe('Added 1 to My variants.');
    expect(designStore.list).toEqual([
      { ...sample, id: expect.any(String), editedAt: expect.any(Number) },
    ]);
    const exported = designsFileText(designStore.list);
    expect(await take(exported)).toMatch(/already/);
    renameDesign(designStore.list[0].id, 'Week 4');
    await take(exported);
    expect(titles(designStore)).toEqual(['Week 4', 'Week 3']);
    await expect(take(text.slice(0, 200))).rejects.toThrow('all.json: it is cut short');
    await expect(take(text.replace('classic', 'x'))).rejects.toThrow('designs.0.mode is wrong');
  });

  test('a backup brings them', async () => {
    const { progress } = readBackup(fixture('../account/backup-v1.json'));
    const backup = readBackup(writeBackup(progress, {}, 0, [sample]));
    expect(await planImport(backup, null)).toMatchObject({ newDesigns: 1 });
    expect(await importBackup(backup, null)).toBe(true);
    expect((await openTab()).list).toMatchObject([
      { levels: sample.levels, details: sample.details },
    ]);
    expect(await planImport(backup, null)).toMatchObject({ newDesigns: 0 });
  });
});

test.each([
  ['Київ', 'київ', 'киів'],
  ['Crème Brûlée!', 'creme-brulee', 'creme-brulee'],
  ['CON', 'con-variant', 'con-variant'],
  ['Lpt¹', 'lpt1-variant', 'lpt1-variant'],
  ['Con Air', 'con-air', 'con-air'],
])('"%s" is filed as %s, and found as %s', (name, file, address) => {
  expect([fileSlugOf(name), slugOf(file)]).toEqual([file, address]);
});
