import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, test, vi } from 'vitest';
import { lastPlayedStore } from '#runs/record/last-played.ts';
import { allStored } from '../../account/support';
import { frames } from './open-game';
import {
  control,
  run,
  dialog,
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

describe('a result', () => {
  test('comes back with Show Result, and with Back from its replay, and counts once', async () => {
    signUpAda();
    const app = await open('/games/snake');
    await begin();
    await finish();
    const { setup } = run();
    fireEvent.click(within(dialog()).getByLabelText('Close'));
    expect(dialog()).toBeNull();
    await press('Show Result');
    frames.step(1, 400);
    await press('Watch Replay');
    await screen.findByText('Verified');
    await act(async () => app.navigate(-1));
    await waitFor(() => expect(screen.queryByText('Verified')).toBeNull());
    await reaches('finished');
    await screen.findByText('Challenge a Friend');
    expect([run().setup, me().gamesPlayed, saved()]).toEqual([setup, 1, null]);
  });

  test('goes to the account that a visitor signs up for, once', async () => {
    const app = await open('/games/snake');
    await begin();
    await finish();
    expect(Object.keys(allStored()).filter((key) => key.includes('progress'))).toEqual([]);
    await press('Sign up and keep this score');
    await screen.findByText('Join GameBAR');
    const typed = {
      Username: 'Ada',
      Email: 'ada@example.com',
      Password: 'secret',
      'Confirm Password': 'secret',
    };
    for (const [label, value] of Object.entries(typed)) {
      fireEvent.change(screen.getByLabelText(label), { target: { value } });
    }
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    await press('Create Account');
    await act(() => vi.advanceTimersByTimeAsync(1000));
    vi.useRealTimers();
    await screen.findByText('Your score of 0 in Snake is saved.');
    expect(control('Back to Snake')).toHaveAttribute('href', '/games/snake');
    await waitFor(() => expect(app.url()).toBe('/'));
    expect([me().gamesPlayed, Object.keys(progress().bests)]).toEqual([1, ['snake/classic']]);
    expect(lastPlayedStore.read().games[0].owner).toBe('ada@example.com');
    await act(async () => void fireEvent.click(screen.getByLabelText('Logout')));
    await act(async () => app.navigate(-1));
    await reaches('menu');
  });
});
