import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { lastPlayedStore } from '#runs/record/last-played.ts';
import { forgetRun, visitRuns } from '#account/visit.ts';
import { allStored } from '../../account/support';
import { frames } from './open-game';
import {
  control,
  run,
  dialog,
  page,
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
});

describe('the next step', () => {
  const steps = () =>
    [...dialog().querySelectorAll('[data-next-step]')].map((step) => step.getAttribute('href'));
  afterEach(() => visitRuns().forEach(forgetRun));

  test('is another game, and Easy after three quick losses', async () => {
    await open('/games/snake');
    const offered = [];
    for (let losses = 0; losses < 3; losses++) {
      if (losses > 0) await press('Restart');
      await begin();
      await finish();
      offered.push(steps());
    }
    expect(offered).toEqual([
      ['/games/space-invaders'],
      ['/games/space-invaders'],
      ['/games/snake?variant=easy'],
    ]);
  });
});

test('a visitor’s menu promises no best score', async () => {
  await open('/games/snake?variant=easy');
  expect(page()).toHaveTextContent('Easy');
  expect(page()).not.toHaveTextContent('best score');
  await act(async () => signUpAda());
  await screen.findByText(/keeps a best score of its own/);
});

describe('a visitor’s scores', () => {
  const box = () => screen.getByRole('checkbox', { name: /^Keep my/ });
  async function playTwice() {
    const app = await open('/games/snake');
    await begin();
    await finish();
    await press('Restart');
    await begin();
    await finish();
    await screen.findByText('Sign up and keep this score');
    return app;
  }
  async function signIn() {
    for (const [label, value] of [
      ['Email', 'ada@example.com'],
      ['Password', 'secret'],
    ]) {
      fireEvent.change(screen.getByLabelText(label), { target: { value } });
    }
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    fireEvent.submit(screen.getByLabelText('Email').form);
    await act(() => vi.advanceTimersByTimeAsync(1000));
    vi.useRealTimers();
    await screen.findByLabelText('Logout');
  }
  afterEach(() => visitRuns().forEach(forgetRun));

  test('go to the account entered by way of the offer, once, even after the bar’s Sign In', async () => {
    const app = await playTwice();
    expect(Object.keys(allStored()).filter((key) => key.includes('progress'))).toEqual([]);
    await press('Sign up and keep this score');
    await screen.findByText('Join GameBAR');
    await press('Sign In');
    await screen.findByText('Welcome Back!');
    expect(box()).toHaveAccessibleName('Keep my 2 scores from this visit');
    expect(box()).toBeChecked();
    await signIn();
    await screen.findByText('Your scores from this visit are saved.');
    expect(control('Back to Snake')).toHaveAttribute('href', '/games/snake');
    await waitFor(() => expect(app.url()).toBe('/'));
    expect([me().gamesPlayed, Object.keys(progress().bests)]).toEqual([249, ['snake/classic']]);
    expect(lastPlayedStore.read().games[0].owner).toBe('ada@example.com');
    expect(visitRuns()).toEqual([]);
  });

  test('are offered unticked to whoever comes another way', async () => {
    const app = await playTwice();
    await act(async () => app.navigate('/auth'));
    await screen.findByText('Welcome Back!');
    expect(box()).not.toBeChecked();
    await signIn();
    expect([me().gamesPlayed, visitRuns().length]).toEqual([247, 2]);
  });

  test('do not go to an account that another tab signs in to', async () => {
    const app = await playTwice();
    await press('Sign up and keep this score');
    fireEvent.click(await screen.findByLabelText('Email'));
    await act(async () => signUpAda());
    await waitFor(() => expect(app.url()).toBe('/'));
    expect([me().gamesPlayed, visitRuns().length]).toEqual([0, 2]);
  });
});
