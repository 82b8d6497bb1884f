// @vitest-environment node
import { describe, expect, it } from 'vitest';
import { modesOf } from '#kit/contract/modes.ts';
import { LOOKS } from '#account/avatar/looks.ts';
import { allAchievements, DECLARED } from '#account/progress/achievements.ts';
import { REWARDS } from '#account/progress/rewards.ts';
import { GAMES } from '#lib/games.ts';

describe('the achievements', () => {
  it('are at least 30, with keys and names of their own', () => {
    const goals = allAchievements();
    expect(goals.length).toBeGreaterThanOrEqual(30);
    const repeated = (values) => values.filter((value, index) => values.indexOf(value) !== index);
    expect(repeated(goals.map(({ key }) => key))).toEqual([]);
    expect(repeated(['Welcome!', ...goals.map(({ name }) => name)])).toEqual([]);
  });

  it.each(GAMES)('of $id are two or more, and none comes for nothing', (game) => {
    const list = DECLARED.get(game.id) ?? [];
    const nothing = { outcome: 'loss', reason: '', score: 0, ticks: 0, tieBreak: 0, feats: {} };
    expect(list.length).toBeGreaterThanOrEqual(2);
    for (const { mode = 'classic', measure, goal, name } of list) {
      expect(modesOf(game), name).toContain(mode);
      expect(measure(nothing, {}), name).toBeLessThan(goal);
    }
  });
});

it('rewards.json prices every avatar, and holds no number that would break the arithmetic', () => {
  const forSale = LOOKS.filter(({ traits }) => traits).map(({ id }) => id);
  expect(Object.keys(REWARDS.avatarPrices)).toEqual(forSale);
  const ratings = Object.values(REWARDS.games).flatMap((modes) => Object.values(modes));
  const divisors = [REWARDS.levels.firstXp, ...ratings.map((rating) => rating.pointsPerMinute)];
  expect(Math.min(...divisors)).toBeGreaterThan(0);
  expect(JSON.stringify(REWARDS)).not.toMatch(/:-\d/);
  expect(REWARDS.dailyCoins).toBe(100);
});
