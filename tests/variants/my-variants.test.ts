import { expect, test, vi } from 'vitest';
import { addVariant, migratePresets, myVariantsStore } from '#variants/my-variants.ts';
import { readVariant } from '#variants/format.ts';
import { fixture } from '../pages/studio/support';

const kept = () => myVariantsStore.read().variants;
const stored = (key) => JSON.parse(localStorage.getItem(key));
const moon = (values) => readVariant({ game: 'flappy-bird', name: 'Moon', values });
const released = JSON.parse(fixture('store-v1.json'));

test('presets move whole, once, and leave the edits and anything unreadable where they were', () => {
  const odd = { game: 'snake', mode: 'future', name: 'Odd', values: {} };
  const presets = [...released.presets, odd];
  localStorage.setItem('gamebar_tuning', JSON.stringify({ ...released, presets }));
  migratePresets();
  migratePresets();
  expect(stored('gamebar_variants').variants.toReversed()).toMatchObject(released.presets);
  expect(stored('gamebar_tuning')).toEqual({ ...released, presets: [odd] });
});

test('a preset stays where it was while its new place is full', () => {
  localStorage.setItem('gamebar_tuning', fixture('store-v1.json'));
  const setItem = localStorage.setItem.bind(localStorage);
  const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation((key, text) => {
    if (key === 'gamebar_variants') throw new DOMException('Full', 'QuotaExceededError');
    setItem(key, text);
  });
  migratePresets();
  expect(kept()).toHaveLength(2);
  expect(stored('gamebar_tuning')).toEqual(released);
  full.mockRestore();
  migratePresets();
  expect(stored('gamebar_variants').variants).toHaveLength(2);
  expect(stored('gamebar_tuning').presets).toEqual([]);
});

test('keeping a variant twice keeps one, and another of the same name never overwrites it', () => {
  addVariant(moon({ gravity: 0.3, jump: -6 }));
  addVariant(moon({ jump: -6, gravity: 0.3 }));
  addVariant(moon({ gravity: 0.2 }));
  expect(kept().map(({ name, values }) => [name, values.gravity])).toEqual([
    ['Moon 2', 0.2],
    ['Moon', 0.3],
  ]);
});

test('one damaged variant costs no other', () => {
  const { variants } = JSON.parse(fixture('my-variants-v1.json'));
  const text = JSON.stringify({ version: 1, variants: [{ game: 7 }, ...variants] });
  localStorage.setItem('gamebar_variants', text);
  expect(kept()).toEqual(variants);
  expect(localStorage.getItem('gamebar_variants_damaged_1')).toBe(text);
});
