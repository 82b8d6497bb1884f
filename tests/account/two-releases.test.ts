import { afterEach, expect, it, vi } from 'vitest';
import { bestOn } from '#account/progress/scores.ts';
import { play, signUpAda } from './signed-in';
import { ADA_KEY, DAY, NOW, otherTabWrites, stored } from './support';

vi.mock('#lib/games.ts', () => import('./sample-games'));
vi.mock('#account/rewards.json', () => import('./sample-rewards'));

afterEach(() => void vi.useRealTimers());

const BOARD = 'comet/classic';
const unmarked = (scores) => scores.map((score) => ({ ...score, won: undefined }));

/** What a tab of each release makes of a board's scores, and writes back if that differs. */
const RELEASES = {
  'the first, which drops a beaten day': (scores) =>
    unmarked(scores).filter(({ day }, index) =>
      scores.slice(0, index).every((above) => above.day < day),
    ),
  'the second, which keeps beaten records': (scores) => [
    ...unmarked(scores).filter(({ runId }) => runId !== 'record'),
    { ...unmarked(scores)[0], runId: 'record', score: 1, day: '2020-01-01' },
  ],
};

it.each(Object.entries(RELEASES))('writes settle beside a tab of %s', (_, reshape) => {
  signUpAda();
  for (const [day, score] of [10, 20, 30].entries()) {
    play({ score, outcome: 'win' }, NOW + day * DAY);
    let writes = 0;
    for (; writes < 50; writes++) {
      const file = stored(ADA_KEY);
      const theirs = JSON.stringify({ ...file, bests: { [BOARD]: reshape(file.bests[BOARD]) } });
      if (theirs === JSON.stringify(file)) break;
      otherTabWrites(ADA_KEY, theirs);
    }
    expect(writes).toBeLessThanOrEqual(4);
    expect(bestOn(stored(ADA_KEY), BOARD).score).toBe(score);
  }
  expect(stored('gamebar_user').gamesPlayed).toBe(3);
});
