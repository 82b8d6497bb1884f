import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import * as provider from '#account/AuthProvider.tsx';
import * as session from '#account/storage/sign-in.ts';
import { renderApp, renderInPortal } from '../../harness/render';
import { ADA, allStored, NOW, otherTabWrites, putUser, stored } from '../../account/support';

vi.mock('#lib/games.ts', () => import('../../account/sample-games'));

beforeEach(() => void vi.useFakeTimers({ now: NOW, toFake: ['Date'] }));
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const SIGN_UP = {
  Username: ' Ada ',
  Email: ADA.email,
  Password: 'hunter22',
  'Confirm Password': 'hunter22',
};
const SIGN_IN = { Email: 'mo.salt@example.com', Password: 'hunter22' };

const field = (label) => screen.getByLabelText(label, { selector: 'input' });
const submitButton = () => document.querySelector('main [type=submit]');
const errors = () => [...document.querySelectorAll('[role=alert] li')].map((li) => li.textContent);
const toSignUp = () => fireEvent.click(screen.getByText("Don't have an account? Sign up"));
const nav = () => within(screen.getByRole('navigation'));

function fill(values) {
  for (const [label, value] of Object.entries(values)) {
    fireEvent.change(field(label), { target: { value } });
  }
}

async function open(mode = 'sign-in') {
  const app = renderApp('/auth');
  await screen.findByText('Welcome Back!');
  if (mode === 'sign-up') toSignUp();
  return app;
}

/** Submits, and stops the clock. */
function submit(values) {
  fill(values);
  vi.useRealTimers();
  vi.useFakeTimers({ now: NOW, toFake: ['Date', 'setTimeout'] });
  fireEvent.click(submitButton());
}

const wait = (ms = 1000) =>
  act(async () => {
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(ms);
  });

describe('the auth form', () => {
  it.each([
    ['sign-in', SIGN_IN],
    ['sign-up', SIGN_UP],
  ])('takes for %s what a password manager filled with no event', async (mode, values) => {
    await open(mode);
    for (const [label, value] of Object.entries(values)) field(label).value = value;
    fireEvent.click(screen.getByRole('button', { name: 'Show password' }));
    submit({});
    expect(errors()).toEqual([]);
    await wait();
    expect(JSON.parse(localStorage.getItem('gamebar_user')).email).toBe(values.Email);
  });

  it('has two modes, and switching clears the fields and the errors', async () => {
    await open();
    for (const text of ['Sign in to continue your gaming journey', '100+ Games', 'Leaderboards']) {
      expect(screen.getByText(text)).toBeVisible();
    }
    expect(screen.getByText(/Any valid password is accepted, and none is stored/)).toBeVisible();
    expect(submitButton()).toHaveTextContent('Sign In');
    expect(screen.queryByLabelText('Username')).toBeNull();
    submit({ Email: 'nonsense' });
    toSignUp();
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Join GameBAR');
    expect(screen.getByText(/^Create an account to start playing and track your/)).toBeVisible();
    expect(submitButton()).toHaveTextContent('Create Account');
    expect(field('Email')).toHaveValue('');
    expect(errors()).toEqual([]);
    fireEvent.click(screen.getByText('Already have an account? Sign in'));
    expect(screen.getByText('Welcome Back!')).toBeVisible();
  });

  it.each([
    ['sign-in', {}, ['Email is required', 'Password is required']],
    [
      'sign-in',
      { Email: 'a@b', Password: '12345' },
      ['Email is invalid', 'Password must be at least 6 characters'],
    ],
    [
      'sign-up',
      { Username: '   ' },
      [
        'Username is required',
        'Email is required',
        'Password is required',
        'Confirm password is required',
      ],
    ],
    [
      'sign-up',
      { ...SIGN_UP, Username: '🎮🎮', 'Confirm Password': 'hunter2' },
      ['Username must be at least 3 characters', 'Passwords do not match'],
    ],
    [
      'sign-up',
      { ...SIGN_UP, Username: 'x'.repeat(201) },
      ['Username must be at most 200 characters'],
    ],
  ])('lists every failure together, until a field is edited (%#)', async (mode, values, listed) => {
    await open(mode);
    submit(values);
    expect(errors()).toEqual(listed);
    expect(document.activeElement).toBeInvalid();
    expect(submitButton()).toBeEnabled();
    fill({ Password: 'x' });
    expect(errors()).toEqual([]);
  });

  it('rates the password, and says whether the two match', async () => {
    await open('sign-up');
    const rated = ['abc', 'abcdef', 'Abcdef', 'Abcde1', 'Abcd1!', 'A1!'].map((password) => {
      fill({ Password: password });
      const meter = screen.getByLabelText('Strength');
      return `${meter.getAttribute('aria-valuenow')} ${meter.parentElement.textContent}`;
    });
    expect(rated).toEqual(['0 Weak', '1 Weak', '2 Fair', '3 Good', '4 Strong', '3 Good']);
    expect(screen.queryByText(/^Passwords/)).toBeNull();
    fill({ 'Confirm Password': 'A1' });
    expect(screen.getByText("Passwords don't match")).toBeVisible();
    fill({ 'Confirm Password': 'A1!' });
    expect(screen.getByText('Passwords match')).toBeVisible();
  });

  it('shows and hides each password, and tells password managers what is what', async () => {
    await open();
    expect(field('Password')).toHaveAttribute('autocomplete', 'current-password');
    toSignUp();
    const each = (name) => Object.keys(SIGN_UP).map((label) => field(label).getAttribute(name));
    expect(each('autocomplete')).toEqual(['nickname', 'username', 'new-password', 'new-password']);
    fireEvent.click(screen.getByLabelText('Show password'));
    expect(each('type').slice(1)).toEqual(['email', 'text', 'password']);
    fireEvent.click(screen.getByLabelText('Hide password'));
    fireEvent.click(screen.getByLabelText('Show confirm password'));
    expect(each('type').slice(1)).toEqual(['email', 'password', 'text']);
  });

  it('signs up after one second with the form disabled, and stores no password', async () => {
    const { url } = await open('sign-up');
    submit(SIGN_UP);
    await wait(999);
    expect(document.querySelectorAll('main :is(input, button):enabled')).toHaveLength(0);
    expect(within(submitButton()).getByRole('progressbar')).toBeVisible();
    expect(submitButton().textContent).toBe('');
    expect(stored('gamebar_user')).toBeNull();
    await wait(1);
    expect(url()).toBe('/');
    expect(stored('gamebar_user')).toEqual({
      id: String(NOW + 1000),
      username: 'Ada',
      email: 'Ada@Example.com',
      coins: 500,
      level: 1,
      achievements: ['Welcome!'],
      avatar: 'https://api.dicebear.com/9.x/thumbs/svg?seed=Ada',
      joinDate: '2026-03-18',
      gamesPlayed: 0,
      highestScore: 0,
    });
    expect(JSON.stringify([allStored(), allStored(sessionStorage)])).not.toContain('hunter22');
  });

  it('gives an unknown email the mock profile', async () => {
    const { url } = await open();
    submit(SIGN_IN);
    await wait();
    expect(url()).toBe('/');
    expect(stored('gamebar_user')).toEqual({
      id: expect.any(String),
      username: 'mo.salt',
      email: 'mo.salt@example.com',
      coins: 2500,
      level: 15,
      achievements: ['First Win', 'Speed Demon', 'Puzzle Master'],
      avatar: 'https://api.dicebear.com/9.x/thumbs/svg?seed=mo.salt',
      joinDate: '2024-01-15',
      gamesPlayed: 247,
      highestScore: 15420,
    });
  });

  it('refuses to sign up a known email, and overwrites nothing', async () => {
    session.keepAccount(ADA);
    const before = allStored();
    await open('sign-up');
    submit({ ...SIGN_UP, Username: 'Impostor', Email: 'ADA@example.com' });
    await wait();
    expect(errors()).toEqual(['An account with this email already exists on this device']);
    expect(field('Email')).toHaveFocus();
    expect(allStored()).toEqual(before);
  });

  it.each([
    ['sign-in', 'signIn', SIGN_IN],
    ['sign-up', 'signUp', SIGN_UP],
  ])('says so when %s returns false', async (mode, call, values) => {
    vi.spyOn(session, call).mockImplementation(() => {
      throw new Error('Broken');
    });
    await open(mode);
    submit(values);
    await wait();
    expect(errors()).toEqual(['Authentication failed. Please try again.']);
    expect(submitButton()).toHaveFocus();
  });

  it('says so when the call throws', async () => {
    const login = () => Promise.reject(new Error('Broken'));
    vi.spyOn(provider, 'useAuth').mockReturnValue({ user: null, loading: false, login });
    await open();
    submit(SIGN_IN);
    await wait(0);
    expect(errors()).toEqual(['An error occurred. Please try again.']);
  });

  it('sends a signed-in user home', async () => {
    putUser();
    const { url } = renderApp('/auth');
    await screen.findByText('Start Playing');
    expect(url()).toBe('/');
  });
});

describe('the signed-in state', () => {
  function watchAuth() {
    const seen = [];
    const Probe = () => void seen.push(provider.useAuth());
    renderInPortal(
      <provider.AuthProvider>
        <Probe />
      </provider.AuthProvider>,
    );
    return seen;
  }

  it('cannot be used outside its provider', () => {
    const Orphan = () => void provider.useAuth();
    expect(() => render(<Orphan />)).toThrow('useAuth must be used within an AuthProvider');
  });

  it('starts loading, reads the stored user, and merges updates into it', async () => {
    putUser();
    const seen = watchAuth();
    expect(seen[0].loading).toBe(true);
    expect(seen.at(-1)).toMatchObject({ loading: false, user: ADA });
    await act(() => seen.at(-1).updateUser({ coins: 42 }));
    expect(seen.at(-1).user).toEqual({ ...ADA, coins: 42 });
    expect(stored('gamebar_user')).toEqual({ ...ADA, coins: 42 });
  });

  it('invites a visitor to join, in sign-up mode', async () => {
    renderApp();
    expect(nav().getByText('Sign In')).toHaveAttribute('href', '/auth');
    expect(screen.getByText('Create Account')).toHaveAttribute('href', '/auth');
    fireEvent.click(screen.getByText('Join for Free'));
    expect(await screen.findByText('Join GameBAR')).toBeVisible();
  });

  it('shows coins, name and logout, follows other tabs, and keeps the account', async () => {
    putUser();
    renderApp();
    expect(nav().getByRole('link', { name: 'Ada' })).toHaveAttribute('href', '/profile');
    expect(screen.queryByText(/^(Sign In|Join for Free|Create Account)$/)).toBeNull();
    act(() => otherTabWrites('gamebar_user', JSON.stringify({ ...ADA, coins: 1750 })));
    expect(nav().getByText('1,750')).toBeVisible();

    fireEvent.click(nav().getByLabelText('Logout'));
    expect(localStorage.getItem('gamebar_user')).toBeNull();
    expect(document.body).not.toHaveTextContent(/Ada|1,750/);
    await act(() => vi.dynamicImportSettled());
    act(() => session.signIn(ADA.email));
    expect(nav().getByText('1,750')).toBeVisible();
  });
});
