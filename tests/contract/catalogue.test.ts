import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { modeOf, modesOf } from '#kit/contract/modes.ts';
import { isAxis } from '#kit/input/tick-input.ts';
import { svgDocument } from '#kit/stage/art.ts';
import { readTuningFile } from '#kit/tuning/file.ts';
import { asksFor } from '../harness/checks';
import { GAMES_UNDER_TEST, loadGame } from '../harness/games';

const specified = import.meta.glob('../games/*/specified.json', { eager: true, import: 'default' });

describe.each(GAMES_UNDER_TEST.map(({ id }) => id))('%s', async (id) => {
  const game = await loadGame(id);
  const { entry, playable } = game;
  const modes = modesOf(entry).map((mode) => modeOf(entry, mode));

  test('binds no key twice, and names no action like an axis', () => {
    for (const controls of modes.flatMap((mode) =>
      [mode.controls, mode.twoPlayerControls ?? []].flat(),
    )) {
      const keys = controls.actions.flatMap((action) => action.keys);
      expect(keys).toEqual([...new Set(keys)]);
      expect(controls.actions.filter((action) => isAxis(action.id))).toEqual([]);
      expect((controls.axes ?? []).filter((axis) => !isAxis(axis))).toEqual([]);
      expect(controls.touch).not.toEqual([]);
    }
  });

  // Lint has no rule for an operator. The formatter puts a space on each side of it.
  test.runIf(asksFor(id, 'arithmetic'))(
    'has no ** in its rules, since browsers round it differently',
    () => {
      const rules = readdirSync(`scenes/${id}`).filter((name) =>
        /^(?!.*(view|art|thumbnail)).*\.ts$/.test(name),
      );
      for (const name of rules)
        expect(readFileSync(`scenes/${id}/${name}`, 'utf8'), name).not.toMatch(/ \*\*=?\s/);
    },
  );

  test('draws only well-formed SVG', () => {
    for (const mode of modesOf(entry)) {
      const { tuning, options } = game.setup({ mode });
      for (const [name, picture] of Object.entries(playable.art(tuning, options))) {
        const svg = svgDocument(picture);
        const parsed = new DOMParser().parseFromString(svg, 'image/svg+xml');
        expect(parsed.querySelector('parsererror')?.textContent, name).toBeUndefined();
        expect(svg, name).not.toMatch(/NaN|undefined/);
      }
    }
  });
});

// The one test that a designer's edit to a specified value is meant to fail.
test('Classic has the values of the specification', async () => {
  const advice = [];
  for (const { id } of GAMES_UNDER_TEST) {
    const { playable } = await loadGame(id);
    const actual = readTuningFile(id, playable.schema, playable.tuningFile, 'classic');
    for (const [key, wanted] of Object.entries(specified[`../games/${id}/specified.json`] ?? {})) {
      if (actual[key] === wanted) continue;
      advice.push(
        `classic.${key} is ${actual[key]} in scenes/${id}/tuning.json, but is specified as ${String(wanted)}. ` +
          `Either put it back, and publish your version as a variant from /tune/${id}?tab=share; ` +
          `or, to change Classic for everyone, write ${actual[key]} in tests/games/${id}/specified.json.`,
      );
    }
  }
  expect(advice, advice.join('\n')).toEqual([]);
});
