import { act, fireEvent, screen, within } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findGame } from '#lib/games.ts';
import { renderApp } from '../../harness/render';
import {
  control,
  area,
  run,
  page,
  dialog,
  press,
  reaches,
  me,
  signUpAda,
  open,
  begin,
  finish,
} from '../replay/page-support';

// Snake is every day's game here, so that one quick run serves all the tests.
vi.mock('#runs/daily/schedule.ts', async (original) => ({
  ...(await original()),
  dailyGame: () => findGame('snake'),
}));

// That quick run would otherwise be too short to count for the day.
vi.mock('#account/rewards.json', async (original) => {
  const rewards = { ...(await original()).default, dailyAttemptSeconds: 0 };
  return { ...rewards, default: rewards };
});

describe('the daily challenge', () => {
  function itIs(day, hour = 12) {
    vi.useFakeTimers({ now: new Date(2027, 0, day, hour), toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
  }

  test('pays 100 coins once a day, also when continued after midnight, and builds a streak', async () => {
    itIs(1);
    signUpAda();
    let app = renderApp('/');
    await screen.findByText(/earn 100 coins and start a streak/);
    await press('Play Today’s Challenge');
    await reaches('menu');
    await begin();
    expect(run().setup.seed).toBe('daily-2027-01-01');
    await finish();
    expect(dialog()).toHaveTextContent('Daily challenge done! 1-day streak');
    const { coins } = me();
    await press('Restart');
    await begin();
    await finish();
    expect(me()).toMatchObject({ coins, gamesPlayed: 2 });
    app.unmount();

    itIs(2, 23);
    app = await open('/games/snake?daily=2027-01-02&mode=deluxe');
    await begin();
    expect(run().setup.mode).toBe('classic');
    app.unmount();
    itIs(3, 0);
    app = await open('/games/snake?daily=2027-01-02');
    expect(control('Start Game')).toHaveFocus();
    expect(page()).toHaveTextContent('Unfinished run (Classic · Daily challenge for Jan 2, 2027)');
    await press('Continue');
    await reaches('paused');
    await press('Resume');
    await finish();
    expect(dialog()).toHaveTextContent('done! 2-day streak');
    await act(async () => app.navigate('/'));
    await within(page()).findByText(/keep your 2-day streak/);
  });

  test.each(['Play Again', 'Start Game'])(
    '%s after midnight leads to the new day',
    async (button) => {
      itIs(1, 23);
      const app = await open('/games/snake?daily=2027-01-01');
      if (button === 'Play Again') await begin().then(finish);
      itIs(2, 0);
      await press(button);
      await reaches('menu');
      expect([app.url(), run().setup.seed]).toEqual([
        '/games/snake?daily=2027-01-02',
        'daily-2027-01-02',
      ]);
      expect(page()).not.toHaveTextContent('not today');
    },
  );

  test('a retry after midnight leads to the new day', async () => {
    itIs(1, 23);
    await open('/games/snake?daily=2027-01-01');
    await begin();
    itIs(2, 0);
    fireEvent.keyDown(area(), { code: 'KeyR', key: 'r' });
    await reaches('menu');
    expect(run().setup.seed).toBe('daily-2027-01-02');
  });

  test('says beforehand that a slowed run will not count', async () => {
    itIs(1);
    localStorage.setItem('gamebar_device', '{"version":1,"gameSpeed":90}');
    await open('/games/snake?daily=2027-01-01');
    expect(area()).toHaveTextContent('At this speed it will not count for coins or the streak.');
  });

  test.each([
    ['snake?daily=2027-01-02', 'daily-2027-01-02'],
    ['snake?seed=daily-2027-01-01', 'daily-2027-01-01'],
    ['pong?daily=2027-01-01', 'daily-2027-01-01'],
  ])('is only a chosen seed at /games/%s', async (path, seed) => {
    itIs(1);
    await open(`/games/${path}`);
    expect(page()).toHaveTextContent('Everyone gets the same course');
    expect(run().setup.seed).toBe(seed);
  });
});
