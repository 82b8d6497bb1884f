import { act, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { readBackup, writeBackup } from '#account/backup/format.ts';
import { merge } from '#account/progress/merge.ts';
import { changeProgress } from '#account/storage/accounts.ts';
import { userStore } from '#account/user-store.ts';
import { deviceStore } from '#device/device-store.ts';
import { currentNotices } from '#lib/notices.ts';
import { starsEarned, starsFor } from '#runs/ranking/stars.ts';
import { readLevels } from '#kit/levels/check.ts';
import { levelsFileText, readLevelsFile } from '#kit/levels/file.ts';
import { moved, spliced } from '#pages/studio/levels/level-list.ts';
import { loadGame } from '../../harness/games';
import { fresh, run as finished } from '../../account/support';
import {
  area,
  begin,
  dialog,
  finish,
  me,
  open,
  page,
  press,
  progress,
  run,
  signUpAda,
} from '../replay/page-support';
import { frames } from './open-game';

const level = (number, more) => ({
  number,
  cleared: true,
  ticks: 100,
  par: 100,
  livesLost: 0,
  ...more,
});
const earned = (options) => starsEarned(finished({ gameId: 'snake', mode: 'deluxe', ...options }));
const levels = [
  level(1),
  level(2, { ticks: 101 }),
  level(3, { livesLost: 1 }),
  level(4, { cleared: false }),
];

describe('stars', () => {
  test('follow the three goals, and a level that was not cleared is only reached', () => {
    expect(earned({ levels })).toEqual({
      'snake/deluxe+level:1': 7,
      'snake/deluxe+level:2': 3,
      'snake/deluxe+level:3': 5,
      'snake/deluxe+level:4': 0,
    });
  });

  test('are not earned with assistance or on a chosen seed, and a variant has its own', () => {
    expect(Object.values(earned({ levels, kind: 'assisted' }))).toEqual([0, 0, 0, 0]);
    expect(earned({ levels, kind: 'seeded' })).toEqual({});
    expect(earned({ levels: [level(1)], variant: { id: 'easy', shipped: true } })).toEqual({
      'snake/deluxe+variant:easy+level:1': 7,
      'snake/deluxe+variant:easy+level:2': 0,
    });
  });

  test('follow their level when the list is reordered and saved, and a new level has none', async () => {
    const { levels: spec } = (await loadGame('snake')).playable;
    const edited = spliced(moved(spec.released, 0, 2), 0, 0, spec.released[3]);
    const saved = readLevelsFile('snake', spec, JSON.parse(levelsFileText(edited)));
    expect(saved).toEqual(edited);
    const keyOf = (number) =>
      Object.keys(
        starsFor(finished({ gameId: 'snake', mode: 'deluxe' }).record, { levels: saved }, [
          level(number),
        ]),
      )[0];
    expect([2, 3, 4, 5].map(keyOf)).toEqual([2, 3, 1, 4].map((id) => `snake/deluxe+level:${id}`));
    expect(keyOf(1)).toMatch(/level:\w{6}$/);
    expect(moved(moved(spec.released, 0, 2), 2, 0)).toEqual(spec.released);
    expect(() => readLevels(spec, [saved[0], saved[0]])).toThrow(
      /level 2: Another level has its id/,
    );
  });

  test('from two devices add up through a backup', () => {
    const there = readBackup(writeBackup(merge(fresh(), { levelStars: { a: 5, b: 0 } }), {}, 0));
    expect(merge(merge(fresh(), { levelStars: { a: 3 } }), there.progress).levelStars).toEqual({
      a: 7,
      b: 0,
    });
  });
});

describe('the play page', () => {
  async function reachedLevels() {
    await act(async () => screen.getByRole('button', { name: /^Levels/ }).click());
    await screen.findByText(/play any open level/);
    return within(dialog())
      .getAllByText((_, { tagName }) => tagName === 'B')
      .filter((name) => name.closest('ol a'))
      .map(({ textContent }) => textContent[0]);
  }

  test.each(['mode=deluxe&level=99', 'mode=deluxe&level=1.5', 'mode=deluxe&level=x', 'level=2'])(
    'ignores ?%s',
    async (query) => {
      await open(`/games/snake?${query}`);
      expect(run().setup.level).toBeUndefined();
    },
  );

  const LEVEL_3 = '/games/snake?mode=deluxe&level=3';
  function reachLevel3(signedIn) {
    const key = 'snake/deluxe+level:3';
    if (!signedIn) return deviceStore.update((device) => ({ ...device, visitorLevels: [key] }));
    signUpAda();
    return changeProgress(progress(), (own) => merge(own, { levelStars: { [key]: 0 } }));
  }

  test('leaves a level that has not been reached for the whole game, and says why', async () => {
    const app = await open(LEVEL_3);
    await waitFor(() => expect(app.url()).toBe('/games/snake?mode=deluxe'));
    expect(run().setup.level).toBeUndefined();
    expect(currentNotices()[0].text).toMatch(/^Level 3 opens once you have cleared level 2/);
  });

  test('opens any level on a link’s seed, without stars', async () => {
    await open(`${LEVEL_3}&seed=x`);
    expect(page()).toHaveTextContent(/Level 3: .*earns no stars/);
  });

  test('locks a level for whoever comes after its player', async () => {
    reachLevel3(true);
    const app = await open(LEVEL_3);
    await begin();
    act(() => void userStore.update(() => null));
    expect(app.url()).toBe(LEVEL_3);
    await press('Restart');
    await waitFor(() => expect(run().setup.level).toBeUndefined());
  });

  test.each([true, false])('opens a level once it is reached (signed in: %s)', async (signedIn) => {
    reachLevel3(signedIn);
    await open(LEVEL_3);
    expect(page()).toHaveTextContent(/Level 3: .*Clear it.*Lose no life.*Within 0:\d\d/);
    await press('Start Game');
    for (let life = 0; life < 9 && !dialog(); life++) {
      for (const code of ['ArrowUp', 'ArrowLeft'])
        area().dispatchEvent(new KeyboardEvent('keydown', { code, key: code }));
      await act(async () => frames.step(60, 100));
    }
    await finish();
    await press('Restart');
    expect(await reachedLevels()).toEqual(['1', '2', '3']);
    if (!signedIn) return;
    expect(Object.keys(progress().variantBests)).toEqual(['snake/deluxe+level:3']);
    expect([progress().bests, me().gamesPlayed]).toEqual([{}, 1]);
  });
});
