import { describe, expect, test } from 'vitest';
import { choosableLevels } from '#kit/levels/choosable.ts';
import { starsOf } from '#runs/ranking/stars.ts';
import { loadGame, MODES_UNDER_TEST, seeds } from '../harness/games';

describe.each(
  MODES_UNDER_TEST.filter(
    ([id, mode]) => mode === 'deluxe' && ['snake', 'pacman', 'brick-breaker'].includes(id),
  ),
)('%s', (id, mode) => {
  test('the expert bot can earn all three stars on every level', async () => {
    const game = await loadGame(id);
    const levels = choosableLevels(game.playable, game.setup({ mode }));
    expect(levels.length).toBeGreaterThan(1);
    for (const { number, par } of levels) {
      const earnsAll = seeds(20).some((seed) => {
        const run = game.start({ mode, seed, bot: 'expert', level: number });
        const [result] = run.simulation.runTo(par).scene.levelProgress.results();
        run.destroy();
        return starsOf(result) === 7;
      });
      expect(earnsAll, `level ${number}`).toBe(true);
    }
  });
});
