import { describe, expect, test } from 'vitest';
import { readLevels } from '#kit/levels/check.ts';
import { listOf, withList } from '#kit/levels/list.ts';
import { levelSpecOf, playsInTurn } from '#kit/levels/spec.ts';
import { fieldsOf } from '#kit/tuning/schema.ts';
import { codeOf } from '#runs/replay/code-of.ts';
import { decodeReplay } from '#runs/replay/codec.ts';
import { fitToGame } from '#runs/replay/fit-to-game.ts';
import { loadGame, MODES_UNDER_TEST } from '../harness/games';

describe.each(MODES_UNDER_TEST)('%s, %s', (id, mode) => {
  test('plays a level to its goal, in its own colours, and its replay plays the same', async () => {
    const game = await loadGame(id);
    const { entry, playable } = game;
    const spec = levelSpecOf(playable, mode);
    const [colour] = fieldsOf(playable.schema, mode).find(([, { kind }]) => kind === 'color') ?? [];
    const values = colour ? { [colour]: '#123456' } : {};
    const grid = playsInTurn(spec) ? { rows: spec.released[0].rows } : {};
    const list = [
      { name: 'Other', goal: { score: 9999 }, ...grid },
      { name: 'Brief', goal: { seconds: 2 }, values, ...grid },
    ];
    const levels = readLevels(spec, withList(spec, spec.released, list));

    const run = game.start({ mode, levels, level: 2, bot: 'expert' });
    const result = run.finish();
    expect(result).toMatchObject({ outcome: 'win', levels: [{ number: 2, stars: 7 }] });
    expect(result.ticks).toBeLessThanOrEqual(120);
    expect(run.scene.tuning).toMatchObject(values);

    const code = codeOf(playable, { recording: run.scene.recording(), score: result.score });
    const { recording } = fitToGame(entry, playable, decodeReplay(code).recording);
    expect(listOf(recording.setup.levels)).toHaveLength(playsInTurn(spec) ? 2 : 1);
    expect(game.replay(recording).simulation.stateHash()).toBe(run.simulation.stateHash());
  });
});
