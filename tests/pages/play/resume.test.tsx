import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { deleteSavedRuns } from '../../../src/runs/saved-run';
import { deleteAccount } from '../../../src/account/storage/accounts';
import { accountExists, signIn, signUp } from '../../../src/account/storage/sign-in';
import { findGame } from '../../../src/lib/games';
import { limitStorage, otherTabWrites, usedStorage } from '../../account/support';
import { renderApp } from '../../harness/render';
import { fixture, forge } from '../../runs/support';
import {
  botRun,
  code,
  control,
  area,
  run,
  page,
  dialog,
  ticks,
  press,
  reaches,
  me,
  progress,
  signUpAda,
  saved,
  open,
  begin,
  finish,
} from '../replay/page-support';

// Snake is every day's game here, so that one quick run serves all the tests.
vi.mock('../../../src/runs/daily', async (original) => ({
  ...(await original()),
  dailyGame: () => findGame('snake'),
}));

describe('Continue', () => {
  /** Plays a little, reloads at `again`, and returns the state that was left. */
  async function interrupt(path, again = path) {
    const app = await open(path);
    await begin();
    const { stateHash } = area().inspectRun();
    app.unmount();
    await open(again);
    return stateHash;
  }
  async function continueToEnd() {
    await press('Continue');
    await reaches('paused');
    await press('Resume');
    await finish();
  }

  test('returns to the same moment, paused, and the run is recorded once', async () => {
    signUpAda();
    const stateHash = await interrupt('/games/snake');
    const key = 'gamebar_run:snake/classic ada@example.com';
    const otherTabsCopy = localStorage.getItem(key);
    expect(control('Continue')).toHaveFocus();
    await press('Continue');
    await reaches('paused');
    expect(area().inspectRun().stateHash).toBe(stateHash);
    expect(control('Resume')).toHaveFocus();
    expect(localStorage.getItem(key)).toBe(otherTabsCopy);
    await press('Resume');
    await finish();
    expect([saved(), Object.keys(progress().bests)]).toEqual([null, ['snake/classic']]);

    await press('Restart');
    act(() => otherTabWrites(key, otherTabsCopy));
    await continueToEnd();
    expect(dialog()).toHaveTextContent('This run has been counted already');
    expect(me().gamesPlayed).toBe(1);
  });

  test.each([
    ['seeded', '?seed=friday', /ranked only on that seed/, 1],
    ['raced', `#race=${code()}`, /wins the race.*ranked only on that seed/, 1],
    ['tuned', `#race=${code(botRun({ foodScore: 77 }))}`, /wins the race/, 0],
  ])('keeps a %s run what it was, at any address', async (_, rest, words, played) => {
    signUpAda();
    await interrupt(`/games/snake${rest}`, '/games/snake');
    expect(control('Start Game')).toHaveFocus();
    await continueToEnd();
    expect(dialog()).toHaveTextContent(words);
    expect([me().gamesPlayed, progress().bests]).toEqual([played, {}]);
  });

  test('is offered to, and counts for, only the account that began the run', async () => {
    signUpAda();
    await interrupt('/games/snake');
    act(() => signUp('Bob', 'bob@example.com'));
    expect(screen.queryByText('Continue')).toBeNull();
    act(() => signIn('ada@example.com'));
    await press('Continue');
    await reaches('paused');
    act(() => signIn('bob@example.com'));
    await press('Resume');
    await finish();
    expect(me()).toMatchObject({ username: 'Bob', gamesPlayed: 0 });
  });

  test('saves when the tab is hidden or closed, and forgets on Restart', async () => {
    await open('/games/snake');
    await begin();
    expect(saved('').ticks).toBe(1);
    window.dispatchEvent(new Event('pagehide'));
    expect(saved('').ticks).toBe(20);
    await ticks(5);
    const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
    fireEvent(document, new Event('visibilitychange'));
    hidden.mockRestore();
    expect(saved('').ticks).toBe(25);
    await press('Restart');
    expect([saved(''), screen.queryByText('Continue')]).toEqual([null, null]);
  });

  test('does not bring back a run that another tab has finished', async () => {
    await open('/games/snake');
    await begin();
    await press('Pause');
    act(() => otherTabWrites('gamebar_run:snake/classic ', null));
    window.dispatchEvent(new Event('pagehide'));
    expect(saved('')).toBeNull();
  });

  test('reads a save of version 1, and says so when one cannot be continued', async () => {
    const key = 'gamebar_run:snake/classic ';
    const stored = JSON.parse(fixture('saved-run-v1.json'));
    localStorage.setItem(key, JSON.stringify(stored));
    await open('/games/snake');
    expect(page()).toHaveTextContent('Unfinished daily challenge: score 20 at 0:05');
    for (const [replay, words] of [
      [stored.replay.slice(0, -3), /its save is damaged/],
      [forge({ rules: 0 }), /the game has changed since/],
      [forge({ ticks: 5, score: 50 }), /the game has changed since/],
    ]) {
      act(() => otherTabWrites(key, JSON.stringify({ ...stored, replay })));
      await press('Continue');
      await waitFor(() => expect(saved('')).toBeNull());
      await screen.findByText(words);
    }
    act(() => otherTabWrites(key, '{'));
    expect([area().dataset.state, localStorage.getItem(`${key}_damaged_1`)]).toEqual(['menu', '{']);
  });

  test('gives way to a score when storage is full, and goes with its account', () => {
    const put = (account) =>
      localStorage.setItem(
        `gamebar_run:snake/classic ${account}`,
        fixture('saved-run-v1.json').padEnd(9000),
      );
    put('');
    const full = limitStorage(usedStorage());
    signUpAda();
    full.mockRestore();
    expect([localStorage.getItem('gamebar_user') !== null, saved('')]).toEqual([true, null]);
    put('');
    put('ada@example.com');
    deleteAccount('Ada@example.com');
    deleteSavedRuns('ada@example.com');
    expect([accountExists('ada@example.com'), saved(), saved('').ticks]).toEqual([
      false,
      null,
      300,
    ]);
  });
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
    expect(dialog()).toHaveTextContent('Daily challenge done! 100 coins, 1-day streak');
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
    await press('Continue');
    await reaches('paused');
    await press('Resume');
    await finish();
    expect(dialog()).toHaveTextContent('100 coins, 2-day streak');
    await act(async () => app.navigate('/'));
    await within(page()).findByText(/keep your 2-day streak/);
  });

  test.each([
    ['snake?daily=2027-01-02', 'daily-2027-01-02'],
    ['snake?seed=daily-2027-01-01', 'daily-2027-01-01'],
    ['pong?daily=2027-01-01', 'daily-2027-01-01'],
  ])('is only a chosen seed at /games/%s', async (path, seed) => {
    itIs(1);
    await open(`/games/${path}`);
    expect(page()).toHaveTextContent(`Seed “${seed}”: ranked only against`);
  });
});
