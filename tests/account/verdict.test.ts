import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { readBackup, writeBackup } from '#account/backup/format.ts';
import { importBackup } from '#account/backup/import.ts';
import { medalOn } from '#account/progress/daily.ts';
import { merge } from '#account/progress/merge.ts';
import { withVerdict } from '#account/progress/finish.ts';
import { fileOf } from '#account/storage/accounts.ts';
import { bestReplays } from '#account/storage/replays.ts';
import { ADA, ADA_KEY, DAY, fixture, fresh, NOW } from './support';

vi.mock('#lib/games.ts', () => import('./sample-games'));
vi.mock('#account/rewards.json', () => import('./sample-rewards'));

beforeEach(() => void vi.useFakeTimers({ now: NOW, toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

const RACE = {
  gameId: 'comet',
  label: 'Classic',
  rival: 'Grace',
  isBot: false,
  score: 5,
  rivalScore: 9,
  outcome: 'loss',
  assisted: false,
};
const raced = (prefix, start, count) =>
  Array.from({ length: count }).reduce(
    (progress, _, index) =>
      withVerdict(progress, { race: { ...RACE, runId: prefix + index } }, start + 2 * index),
    fresh(),
  );
const ids = (progress) =>
  progress.races
    .toReversed()
    .map(({ runId }) => runId)
    .join(' ');

it('keeps the latest ten races of two devices, each once, in either order', () => {
  const [a, b] = [raced('a', NOW, 12), raced('b', NOW + 1, 12)];
  expect(ids(merge(a, b))).toBe('b11 a11 b10 a10 b9 a9 b8 a8 b7 a7');
  expect(merge(merge(b, a), b)).toEqual(merge(a, b));
  expect(withVerdict(a, { race: { ...RACE, runId: 'a9' } }, NOW + 99)).toEqual(a);
});

it("keeps each date's best medal", () => {
  const won = (medal, progress = fresh()) => withVerdict(progress, { medal }, NOW, '2026-03-18');
  const shown = (progress) => medalOn(progress, '2026-03-18');
  expect(shown(won(0))).toBeUndefined();
  expect(shown(won(1, won(2)))).toBe(2);
  expect(shown(merge(won(3), won(1)))).toBe(3);
  expect(shown(won(1, { ...fresh(), medals: { '2026-03-18': 2 } }))).toBe(2);
});

it('opens a stored account with races and medals whole, and carries them in a backup', async () => {
  const { races, medals, debtForgiven } = JSON.parse(fixture('progress-v1-races.json'));
  localStorage.setItem(ADA_KEY, fixture('progress-v1-races.json'));
  const backup = writeBackup(fileOf(ADA.email).read(), {}, NOW);
  localStorage.clear();
  await importBackup(readBackup(backup), null);
  expect(races).toHaveLength(2);
  expect(fileOf(ADA.email).read()).toMatchObject({ races, medals, debtForgiven });
});

it("opens a stored account with a variant's records, their replays and stars", async () => {
  const stored = JSON.parse(fixture('storage-v1-records.json'));
  for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text);
  const progress = fileOf(ADA.email).read();
  expect(progress.levelStars).toEqual(JSON.parse(stored[ADA_KEY]).levelStars);
  const board = 'comet/classic+variant:easy';
  vi.setSystemTime(NOW - DAY);
  expect(progress.variantBests[board]).toMatchObject({ runId: 'second', score: 90 });
  expect((await bestReplays(progress))[board].runId).toBe('second');
});

it("refuses a backup whose Rematch leads away from the site's games", () => {
  const race = { ...RACE, runId: 'x', rematch: { to: 'https://example.com/games/comet' } };
  const text = writeBackup(withVerdict(fresh(), { race }, NOW), {}, NOW);
  expect(() => readBackup(text)).toThrow('progress.races.0.rematch.to');
});

it('opens a stored account with outcomes, and medals by month', () => {
  localStorage.setItem(ADA_KEY, fixture('progress-v1-won.json'));
  const progress = fileOf(ADA.email).read();
  expect([progress.bests['comet/classic'][0].won, medalOn(progress, '2026-03-08')]).toEqual([
    false,
    2,
  ]);
});
