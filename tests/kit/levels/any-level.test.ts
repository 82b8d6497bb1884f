import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkLevels } from '#kit/levels/check.ts';
import { Random } from '#kit/run/random.ts';
import { loadGame, MINUTE } from '../../harness/games';
import { monkey } from '../../harness/random-input';

const RUNS = { seed: 13, numRuns: Number(process.env.LEVEL_RUNS ?? 6), endOnFailure: true };

/** Paints random blocks over a level, and keeps each one that leaves it passing the checks. */
function scribble(spec, seed) {
  const random = new Random(seed);
  const toggles = (spec.toggles ?? []).map(({ id }) => id).filter(() => random.chance(0.5));
  const start = random.chance(0.5) ? spec.blank : random.pick(spec.released).rows;
  const favourite = random.pick(spec.tiles.slice(0, 3));
  let level = checkLevels(spec, [{ toggles, rows: start }]).levels?.[0];
  for (let stroke = random.integer(20, 200); stroke > 0 || !level; stroke--) {
    const { mark, unique } = random.chance(0.5) ? favourite : random.pick(spec.tiles);
    const [width, height] = [0, 1].map(() => (unique ? 1 : random.pick([1, 1, 2, 5, spec.rows])));
    const [x, y] = [spec.columns - width, spec.rows - height].map((most) =>
      random.integer(0, Math.max(0, most)),
    );
    const isHit = (column, row) =>
      column >= x && column < x + width && row >= y && row < y + height;
    const rows = (level?.rows ?? start).map((line, row) =>
      line.replace(/./g, (old, column) => {
        if (isHit(column, row)) return mark;
        return unique && old === mark ? spec.tiles[0].mark : old;
      }),
    );
    level = checkLevels(spec, [{ toggles, rows }]).levels?.[0] ?? level;
  }
  return level;
}

/** Values under which an expert bot is held back by nothing but the level. */
const GENTLE = {
  'brick-breaker': { mode: 'deluxe', tuning: { lives: 9, ballSpeed: 8 } },
  pacman: { mode: 'classic', tuning: { stepInterval: 100 } },
  snake: { mode: 'deluxe', tuning: { fruitPerLevel: 3, growth: 1, lives: 5, stepInterval: 80 } },
};

test.each(Object.keys(GENTLE))(
  'any %s level that passes the checks can be played, and cleared',
  async (id) => {
    const game = await loadGame(id);
    const spec = game.playable.levels;
    fc.assert(
      fc.property(fc.noShrink(fc.uuid()), (seed) => {
        const levels = [scribble(spec, seed)];
        const shown = levels[0].rows.join('\n');
        const play = (choices) => game.start({ seed, levels, level: 1, ...choices });
        const runs = [
          play({ ...GENTLE[id], bot: 'expert' }),
          play({ mode: 'deluxe', bot: 'novice' }),
          play({ mode: 'deluxe' }),
        ];
        const [expert, novice, random] = runs;
        expect(expert.finish().outcome, shown).toBe('win');
        expect(novice.finish(20 * MINUTE).levels, shown).toHaveLength(1);
        const press = monkey(game, random, seed);
        for (let tick = 0; tick < 1200; tick++) {
          press();
          random.step();
        }
        for (const run of runs) run.destroy();
      }),
      RUNS,
    );
  },
);

test('any word list that passes the checks is played to its end', async () => {
  const game = await loadGame('hangman');
  const letter = fc.constantFrom(...Array.from("abqzÉñßİøǰœ '-’"));
  const word = fc.string({ unit: letter, minLength: 1, maxLength: 25 }).map((text) => `${text}e`);
  const list = fc.record({
    deal: fc.constantFrom('all', 'sample'),
    words: fc.array(word, { minLength: 1, maxLength: 14 }),
  });
  fc.assert(
    fc.property(list, (json) => {
      const { levels } = checkLevels(game.playable.levels, json);
      expect(checkLevels(game.playable.levels, levels)).toEqual({ ok: true, levels });
      const run = game.start({ levels, bot: 'expert' });
      expect(run.finish().feats.words ?? 0).toBeLessThanOrEqual(levels.words.length);
      run.destroy();
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 3 },
  );
});
