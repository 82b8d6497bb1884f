import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { currentNotices } from '#lib/notices.ts';
import { MAX_TICKS } from '#runs/replay/limits.ts';
import { RunSaver } from '#runs/saves/run-saver.ts';
import {
  deleteSavedRuns,
  MOST_SAVES,
  removeSave,
  replaceable,
  savedRuns,
  writeSave,
} from '#runs/saves/save-store.ts';
import { SegmentPacker, unpackSave, unpackSegments } from '#runs/saves/segments.ts';
import { InputState } from '#kit/input/tick-input.ts';
import { Random } from '#kit/run/random.ts';
import schema from '../../scenes/snake/tuning';
import * as columns from '#runs/replay/input-columns.ts';
import { allStored, limitStorage, usedStorage } from '../account/support';
import { asSeen, fixture } from './support';

vi.mock('#runs/replay/input-columns.ts', { spy: true });

/** What a scene would log: changes only. */
function logged(input) {
  const state = new InputState();
  return input.filter(([, ...change]) => state.apply(change));
}

function randomLog(seed, length) {
  const random = new Random(seed);
  let tick = 0;
  return logged(
    Array.from({ length }, () => {
      const name = random.pick([
        'x',
        'x',
        'x',
        'left',
        'fire',
        ...(random.chance(0.005) ? ['held'] : []),
      ]);
      return [
        (tick += random.integer(0, 2)),
        name,
        name === 'x' ? random.integer(-1, 500) : random.integer(0, 1),
      ];
    }),
  );
}

const record = {
  id: 'a',
  owner: '',
  gameId: 'snake',
  mode: 'classic',
  source: { kind: 'ordinary' },
  twoPlayer: false,
  assisted: false,
};
const setup = {
  gameId: 'snake',
  rulesVersion: 1,
  mode: 'classic',
  options: {},
  tuning: {},
  seed: 's',
};
const source =
  (ticks, input = []) =>
  (skip) => ({ setup, ticks, log: { input: input.slice(skip), tuning: [] } });

test('a log packed in pieces plays as the whole does', () => {
  const property = fc.property(fc.string(), fc.integer({ min: 1, max: 900 }), (seed, piece) => {
    const log = randomLog(seed, 4000);
    const packer = new SegmentPacker();
    for (let at = 0; at < log.length; at += piece) packer.append(log.slice(at, at + piece));
    expect(packer.segments().length).toBeGreaterThan(3);
    expect(asSeen(logged(unpackSegments(packer.segments(), 10_000)))).toEqual(asSeen(log));
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test('a save packs only the end of a long log', () => {
  const log = randomLog('long', 30_000);
  const saver = new RunSaver({ schema });
  saver.save(record, 0, source(50_000, log.slice(0, -300)));
  columns.toColumns.mockClear();
  saver.save(record, 0, source(50_300, log));
  const packed = columns.toColumns.mock.calls.reduce((sum, [input]) => sum + input.length, 0);
  expect(packed).toBeGreaterThan(0);
  expect(packed).toBeLessThan(1000);
  expect(savedRuns('')[0].ticks).toBe(50_300);
});

describe('a long run', () => {
  const log = randomLog('long', 90_000);
  const partKeys = () =>
    Object.keys(localStorage).filter((key) => key.startsWith('gamebar_shared:'));
  const saveUpTo = (changes, saver = new RunSaver({ schema }), id = 'a') => {
    saver.save({ ...record, id }, 0, source(100_000 + changes, log.slice(0, changes)));
    return saver;
  };
  /** As another tab finds it. */
  function reread() {
    dispatchEvent(new StorageEvent('storage', { key: null }));
    return savedRuns('')[0];
  }
  afterEach(() => vi.restoreAllMocks());

  test('is written a little at a time, and read back whole', () => {
    const saver = saveUpTo(log.length - 300);
    const setItem = vi.spyOn(Storage.prototype, 'setItem');
    saveUpTo(log.length, saver);
    const written = setItem.mock.calls.reduce((sum, [, text]) => sum + text.length, 0);
    expect(written).toBeLessThan(usedStorage() / 3);
    expect(asSeen(logged(unpackSegments(reread().segments, 200_000)))).toEqual(asSeen(log));
  });

  test('keeps its last save, and no stray part, when storage is full', () => {
    const saver = saveUpTo(25_000);
    const before = allStored();
    limitStorage(usedStorage() * 1.9);
    saveUpTo(log.length, saver);
    expect(allStored()).toEqual(before);
    expect(reread().ticks).toBe(125_000);
  });

  test('comes back whole when a Discard is undone', () => {
    saveUpTo(log.length);
    const save = reread();
    removeSave(record);
    expect(allStored()).toEqual({});
    writeSave(save);
    expect(reread()).toEqual(save);
  });

  test.each([
    [
      'is replaced',
      () => {
        replaceable.save = savedRuns('')[0];
        saveUpTo(10, undefined, 'b');
      },
    ],
    ['loses its account', () => deleteSavedRuns('')],
  ])('leaves no part behind when it %s', (_when, act) => {
    saveUpTo(log.length);
    expect(partKeys().length).toBeGreaterThan(1);
    act();
    expect(partKeys()).toEqual([]);
  });

  test('is set aside if a part is missing', () => {
    saveUpTo(log.length);
    localStorage.removeItem(partKeys()[0]);
    expect(reread()).toBeUndefined();
    expect(Object.keys(localStorage)).toContain('gamebar_run:snake/classic _damaged_1');
  });
});

test('past the limit the last save stays, with a warning', () => {
  const saver = new RunSaver({ schema });
  saver.save(record, 10, source(MAX_TICKS));
  saver.save(record, 20, source(MAX_TICKS + 300));
  expect(savedRuns('')).toMatchObject([{ ticks: MAX_TICKS, score: 10 }]);
  expect(currentNotices()[0].text).toMatch(/too long to save/);
});

test('a run whose save has gone is written again only when that is asked for', () => {
  const saver = new RunSaver({ schema });
  saver.save(record, 10, source(50));
  removeSave(record);
  saver.save(record, 10, source(50));
  expect(savedRuns('')).toEqual([]);
  saver.save(record, 10, source(50), { evenIfUnchanged: true });
  expect(savedRuns('')).toMatchObject([{ ticks: 50, score: 10 }]);
});

const ids = (owner = '') =>
  savedRuns(owner)
    .map((save) => save.record.id)
    .sort();
const undo = () =>
  currentNotices()
    .find(({ action }) => action?.label === 'Undo')
    .action.run();
const keysLike = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));
function start(changes, ticks = 1) {
  const saver = new RunSaver({ schema });
  saver.save({ ...record, ...changes }, 0, source(ticks));
  return saver;
}

describe('two runs in one slot', () => {
  test('are both kept, and each goes on in its own save', () => {
    const stale = start({ id: 'a' });
    replaceable.save = savedRuns('')[0];
    start({ id: 'b' });
    expect(ids()).toEqual(['b']);
    replaceable.save = savedRuns('')[0];
    for (const ticks of [2, 3]) stale.save(record, 0, source(ticks));
    start({ id: 'c' });
    expect([ids(), keysLike('gamebar_run:').length]).toEqual([['a', 'b', 'c'], 3]);
  });

  test('are both kept if the first was played on after the menu named it', () => {
    const elsewhere = start({ id: 'a' });
    const [named] = savedRuns('');
    elsewhere.save(record, 0, source(2));
    replaceable.save = named;
    start({ id: 'b' });
    expect(ids()).toEqual(['a', 'b']);
  });

  test("are both kept if the first is a later release's, and so are its parts", () => {
    const later = {
      'gamebar_run:snake/classic ': '{"version":4,"words":"gamebar_shared:a_1"}',
      'gamebar_shared:a_1': 'x',
    };
    for (const [key, text] of Object.entries(later)) localStorage.setItem(key, text);
    start({});
    expect(ids()).toEqual(['a']);
    removeSave(record);
    expect(allStored()).toEqual(later);
  });
});

describe('the cap', () => {
  const onSeed = (id, owner = '') => ({ id, owner, source: { kind: 'seed', seed: id } });
  const fill = () => {
    for (let at = 1; at <= MOST_SAVES; at++)
      writeSave({
        at,
        record: { ...record, ...onSeed(`r${at}`) },
        ticks: 1,
        score: 0,
        replay: '',
        segments: [],
      });
  };
  afterEach(() => vi.restoreAllMocks());

  test("discards the owner's oldest, with Undo", () => {
    fill();
    start(onSeed('other', 'bob@example.com'));
    expect(currentNotices()).toEqual([]);
    const saver = start({});
    expect(ids()).toHaveLength(MOST_SAVES);
    expect(ids()).not.toContain('r1');
    undo();
    saver.save(record, 0, source(2));
    expect(ids()).toHaveLength(MOST_SAVES + 1);
  });

  test('discards nothing for a save that does not fit', () => {
    fill();
    const before = allStored();
    limitStorage(usedStorage());
    start({});
    expect(allStored()).toEqual(before);
  });

  test('leaves every save of a release alone', () => {
    const old = JSON.parse(fixture('saved-run-v2.json'));
    for (let at = 0; at < MOST_SAVES + 5; at++) {
      const save = { ...old, record: { ...old.record, ...onSeed(`r${at}`) } };
      localStorage.setItem(`gamebar_run:snake/classic+seed:${at} `, JSON.stringify(save));
    }
    start({});
    expect(ids()).toHaveLength(MOST_SAVES + 6);
  });
});

describe('long word lists and links', () => {
  const random = new Random('words');
  const word = () => random.integer(0, 2 ** 30).toString(36);
  const levels = { words: Array.from({ length: 3000 }, word) };
  const variant = {
    id: 'v',
    shipped: false,
    name: 'V',
    description: '',
    code: levels.words.join('-'),
  };
  const race = { kind: 'race', rival: { code: levels.words.join('_') } };
  function saveWithWords(id, owner) {
    const run = { ...record, id, owner, variant, source: race };
    new RunSaver({ schema }).save(run, 0, () => ({
      ...source(1)(0),
      setup: { ...setup, seed: id, levels },
    }));
    return run;
  }

  test('are stored once, until the last save that holds them goes', () => {
    const first = saveWithWords('a', '');
    const once = usedStorage();
    saveWithWords('b', 'bob@example.com');
    saveWithWords('c', 'bob@example.com');
    expect(usedStorage() - once).toBeLessThan(2000);
    removeSave(first);
    dispatchEvent(new StorageEvent('storage', { key: null }));
    const [save] = savedRuns('bob@example.com');
    expect(save.record).toMatchObject({ variant, source: race });
    expect(unpackSave(save).setup.levels).toEqual(levels);
    deleteSavedRuns('bob@example.com');
    expect(allStored()).toEqual({});
  });

  test('come and go without touching the parts of a version 2 save, which go with it', () => {
    const old = JSON.parse(fixture('storage-v2-parts.json'));
    for (const [key, text] of Object.entries(old)) localStorage.setItem(key, text);
    removeSave(saveWithWords('a', ''));
    expect(allStored()).toEqual(old);
    const [save] = savedRuns('');
    writeSave(save);
    dispatchEvent(new StorageEvent('storage', { key: null }));
    expect([savedRuns(''), keysLike('gamebar_part:')]).toEqual([[save], []]);
  });
});

describe('a save of version 1', () => {
  const key = 'gamebar_run:snake/classic ada@example.com';
  const put = (changes) =>
    localStorage.setItem(
      key,
      JSON.stringify({ ...JSON.parse(fixture('saved-run-v1.json')), ...changes }),
    );

  test.each([
    [{}, { source: { kind: 'daily', day: '2027-01-01' }, assisted: false }],
    [
      { daily: undefined, kind: 'assisted' },
      { source: { kind: 'ordinary' }, assisted: true },
    ],
    [{ daily: undefined, kind: 'two-player' }, { twoPlayer: true }],
    [{ daily: undefined, kind: 'seeded', seed: 'x' }, { source: { kind: 'seed', seed: 'x' } }],
    [{ kind: 'seeded', race: 'code' }, { source: { kind: 'race', rival: { code: 'code' } } }],
    [{ daily: undefined, kind: 'unrecorded' }, { variant: { shipped: false } }],
  ])('gets a record: %j', (changes, expected) => {
    put(changes);
    expect(savedRuns('ada@example.com')).toMatchObject([
      { ticks: 300, score: 20, record: { gameId: 'snake', mode: 'classic', ...expected } },
    ]);
  });

  test('stays when an ordinary run needs its key', () => {
    put({});
    new RunSaver({ schema }).save({ ...record, owner: 'ada@example.com' }, 0, source(1));
    expect(savedRuns('ada@example.com').map((save) => save.record.source.kind)).toEqual([
      'ordinary',
      'daily',
    ]);
    expect(currentNotices()).toEqual([]);
  });
});
