import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { expect, onTestFinished, test } from 'vitest';
import { resultLine } from '#game/result/result-line.ts';
import { findGame } from '#lib/games.ts';
import { formatTieBreak } from '#runs/ranking/format-result.ts';
import { fingerprintOf, withoutStaleGames } from '../../scripts/vite/medal-table';
import { loadGameWithBot } from '#game/bots/bot-runs.ts';
import { findMedalTargets } from '#game/bots/medal-targets.ts';
import { runInSlices } from '#game/bots/time-slices.ts';
import { medalFor } from '#runs/daily/medals.ts';
import { loadGame } from '../harness/games';

const medalsOf = (targets) =>
  targets.map(([score, seconds = 1000]) =>
    medalFor({ score, outcome: 'win', ticks: seconds * 60 }, targets),
  );

async function targetsOf(id) {
  const { entry, setup } = await loadGame(id);
  return runInSlices(
    findMedalTargets(await loadGameWithBot(entry), setup({ seed: 'daily-2027-01-01' })),
  );
}

test('a medal takes its score and, only on that very score, its time', () => {
  const targets = [[3], [5], [5, 58]];
  const results = [
    [2, 1],
    [3, 9999],
    [5, 58 * 60 + 1],
    [5, 58 * 60],
    [6, 9999],
  ];
  expect(
    results.map(([score, ticks]) => medalFor({ score, ticks, outcome: 'win' }, targets)),
  ).toEqual([0, 1, 2, 3, 3]);
  expect(medalFor({ score: 5, ticks: 1, outcome: 'loss' }, targets)).toBe(2);
});

test('a time that misses a medal by one tick is shown as over its target', () => {
  const [game, result] = [
    findGame('pacman'),
    { score: 5, ticks: 361, tieBreak: 361, outcome: 'win' },
  ];
  expect(medalFor(result, [[3], [5], [5, 6]])).toBe(2);
  expect(resultLine(game, '2027-01-01', result, 2)).toContain('in 0:06.02, silver');
  expect(formatTieBreak({ game, mode: 'classic' }, result)).toBe('Time 0:06.02');
});

test('where every finish scores the same, the medals differ by time, and are the same each time', async () => {
  const targets = await targetsOf('pacman');
  expect(new Set(targets.map(([score]) => score)).size).toBe(1);
  expect(medalsOf(targets)).toEqual([1, 2, 3]);
  expect(await targetsOf('pacman')).toEqual(targets);
});

test('every shipped date has three targets, each harder than the last', () => {
  const table = JSON.parse(readFileSync('src/runs/medal-table.json', 'utf8'));
  const all = Object.values(table).flatMap(({ days }) => Object.values(days));
  expect(new Set(all.map((targets) => String(medalsOf(targets))))).toEqual(new Set(['1,2,3']));
});

test("the build drops a game's targets when a number changes, but not a colour, Deluxe or its levels", () => {
  const scenes = mkdtempSync(`${tmpdir()}/gamebar-medals-`);
  onTestFinished(() => rmSync(scenes, { recursive: true }));
  const file = `${scenes}/snake/tuning.json`;
  cpSync('scenes/snake/tuning.json', file);
  const write = (classic, deluxe) => writeFileSync(file, JSON.stringify({ classic, deluxe }));
  write({ speed: 5, skin: '#00ff00' }, { speed: 6 });
  const table = { snake: { fingerprint: fingerprintOf('snake', false, scenes), days: {} } };
  write({ speed: 5, skin: '#ff0000' }, { speed: 9 });
  const fingerprint = fingerprintOf('snake', true, scenes);
  writeFileSync(`${scenes}/snake/levels.json`, '{ "levels": [] }');
  expect(withoutStaleGames({ snake: { fingerprint, usesLevels: true } }, scenes)).toEqual({});
  expect(withoutStaleGames(table, scenes)).toEqual(table);
  writeFileSync(`${scenes}/snake/levels.json`, '{ "levels": [{ "name": "A" }] }');
  const withoutId = fingerprintOf('snake', true, scenes);
  writeFileSync(`${scenes}/snake/levels.json`, '{ "levels": [{ "id": "1", "name": "A" }] }');
  expect(fingerprintOf('snake', true, scenes)).toBe(withoutId);
  write({ speed: 4, skin: '#00ff00' }, { speed: 6 });
  expect(withoutStaleGames(table, scenes)).toEqual({});
});
