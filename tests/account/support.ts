import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { withFinish } from '#account/progress/finish.ts';
import { registeredUser, startProgress } from '#account/progress/new-users.ts';
import { findGame } from './sample-games';

/** A Wednesday, at noon wherever the tests run. */
export const NOW = new Date(2026, 2, 18, 12).getTime();
export const DAY = 86_400_000;

export const ADA = registeredUser('Ada', 'Ada@Example.com', NOW);
export const ADA_KEY = 'gamebar_progress:ada@example.com:store';

export const fresh = (user = ADA, now = NOW) => startProgress(user, now);

let runs = 0;

const SOURCES = {
  seeded: (seed) => ({ kind: 'seed', seed }),
};

/** A finished run with an input every second. */
export function run({
  id = `run-${++runs}`,
  gameId = 'comet',
  mode = 'classic',
  options = {},
  seed = 'seed',
  kind = 'ordinary',
  daily,
  variant,
  owner = 'ada@example.com',
  seconds = 60,
  input = Array.from({ length: seconds }, (_, second) => [second * 60, 'go', second % 2]),
  ...result
} = {}) {
  const ticks = seconds * 60;
  return {
    record: {
      id,
      owner,
      gameId,
      mode,
      variant,
      source:
        SOURCES[kind]?.(seed) ?? (daily ? { kind: 'daily', day: daily } : { kind: 'ordinary' }),
      assisted: kind === 'assisted',
      twoPlayer: kind === 'two-player',
    },
    recording: {
      setup: { gameId, rulesVersion: 1, mode, options, tuning: {}, seed },
      log: { input, tuning: [] },
      ticks,
    },
    result: { outcome: 'loss', reason: '', score: 100, ticks, tieBreak: 0, feats: {}, ...result },
  };
}

/** Counts a run with no game's own achievements, unless some are given. */
export function finish(progress, finished, { writer = 'w', now = NOW, declared = new Map() } = {}) {
  const game = findGame(finished.recording.setup.gameId);
  return withFinish(progress, finished, game, { writer, now }, declared);
}

export const fixture = (name) => readFileSync(`tests/fixtures/account/${name}`, 'utf8');
export const stored = (key) => JSON.parse(localStorage.getItem(key));
export const allStored = (storage = localStorage) => Object.fromEntries(Object.entries(storage));
export const putUser = (user = ADA) => localStorage.setItem('gamebar_user', JSON.stringify(user));

/** What this tab sees when another one writes or removes a key. */
export function otherTabWrites(key, text) {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
  window.dispatchEvent(new StorageEvent('storage', { key }));
}

export const usedStorage = () =>
  Object.entries(localStorage).reduce((used, [key, text]) => used + key.length + text.length, 0);

/** Makes storage refuse to grow beyond that many characters. */
export function limitStorage(room) {
  const setItem = Object.getOwnPropertyDescriptor(Storage.prototype, 'setItem').value;
  return vi.spyOn(Storage.prototype, 'setItem').mockImplementation(function (key, text) {
    const old = this.getItem(key);
    const growth = old === null ? key.length + text.length : text.length - old.length;
    if (usedStorage() + growth > room) throw new DOMException('Full', 'QuotaExceededError');
    setItem.call(this, key, text);
  });
}
