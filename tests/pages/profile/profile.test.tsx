import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { drawAvatar } from '#account/avatar/draw-avatar.ts';
import { LOOKS, lookUrl } from '#account/avatar/looks.ts';
import { signUp } from '#account/storage/sign-in.ts';
import { deviceStore } from '#device/device-store.ts';
import { ProfilePage } from '#pages/profile/ProfilePage.tsx';
import { GAMES } from '../../account/sample-games';
import { figures, open, panel, rows } from '../../account/page-support';
import { play } from '../../account/signed-in';
import { ADA, ADA_KEY, fixture, NOW, putUser, stored } from '../../account/support';

vi.mock('#lib/games.ts', () => import('../../account/sample-games'));
vi.mock('#account/rewards.json', () => import('../../account/sample-rewards'));

beforeEach(() => void vi.useFakeTimers({ now: NOW, toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

const openTab = (tab) => open(<ProfilePage />, `/profile?tab=${tab}`);
const click = (text) => fireEvent.click(screen.getByText(text));

describe('the profile', () => {
  it('asks a visitor to sign in', () => {
    openTab('games');
    expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('Login Required');
    expect(screen.getByText('Please sign in to view your profile')).toBeVisible();
    expect(screen.getByText('Sign In')).toHaveAttribute('href', '/auth');
  });

  it('shows a new player their record, as text, and the empty states', async () => {
    const username = '<img src=x> Zoë 🎮';
    putUser({ ...ADA, username, level: 4, gamesPlayed: 12 });
    const { user, url } = openTab('nonsense');
    expect(screen.getByRole('heading', { level: 1 }).textContent).toBe(username);
    for (const text of [ADA.email, 'Joined Mar 18, 2026', '500', 'Level 4']) {
      expect(screen.getByText(text)).toBeVisible();
    }
    expect(screen.getByAltText('Your avatar').src).toMatch(/^data:image\/svg/);
    expect(figures(document.querySelector('dl'))).toEqual({
      'Games Played': '12',
      'Total Score': '0',
      Achievements: '1',
      Level: '4',
    });
    expect(panel('Recently Played')).toHaveTextContent(
      'No games played yet. Start playing to see your recent games!',
    );
    await user.click(screen.getByText('Overview'));
    await user.keyboard('{ArrowRight}');
    expect(url()).toBe('/profile?tab=games');
    expect(screen.getByText("You haven't played any games yet!")).toBeVisible();
    expect(screen.getByText('Browse Games')).toHaveAttribute('href', '/games');
    await user.keyboard('{Home}{ArrowLeft}');
    expect(screen.getByRole('tab', { selected: true })).toHaveTextContent('Settings');
  });

  it('lists the six latest games, the summary and the favourites', () => {
    putUser();
    GAMES.forEach(({ id }, index) => play({ gameId: id, score: 10 * (index + 1) }));
    play({ gameId: 'dune', score: 5 });
    deviceStore.update((device) => ({ ...device, favourites: ['elm', 'gone'] }));
    openTab('overview');
    const links = [...panel('Recently Played').querySelectorAll('a')];
    expect(links.map((link) => link.getAttribute('href').slice('/games/'.length)).join(' ')).toBe(
      'dune iris?preview=1 haze gale fern elm',
    );
    expect(figures(panel('Activity Summary'))).toEqual({
      'Unique Games': '7',
      'Total Plays': '8',
      'Highest Score': '70',
    });
    expect(figures(document.querySelector('dl'))['Total Score']).toBe('280');
    expect(rows(panel('Favourite Games'))).toEqual(['Elm']);
  });

  it('charts each game, with a best for each mode', () => {
    putUser();
    play({ score: 30, tieBreak: 3870 });
    play({ score: 60, mode: 'deluxe', tieBreak: 2 });
    play({ score: 99, kind: 'assisted' });
    openTab('games');
    expect(screen.getByText('Your Games (1)')).toBeVisible();
    expect(figures(screen.getByLabelText('Comet'))).toEqual({
      'High Score': '60',
      'Times Played': '3',
      'Last Played': 'Mar 18, 2026',
    });
    const chart = screen.getByLabelText('Recent scores, oldest first: 30 in Classic, 60 in Deluxe');
    const bars = [...chart.querySelectorAll('[data-mode]')];
    expect(bars.map((bar) => bar.style.height)).toEqual(['50%', '100%']);
    expect(rows(screen.getByLabelText('Personal bests'))).toEqual([
      'ClassicTime 1:04.50 · Mar 18, 202630',
      'DeluxeLives 2 · Mar 18, 202660',
    ]);
  });

  it('lists unlocked achievements, then the locked ones with the nearest first', () => {
    putUser();
    play({ outcome: 'win' });
    play();
    openTab('achievements');
    expect(rows(screen.getByLabelText('Unlocked'))).toEqual([
      'Welcome!Achievement unlocked!',
      'First WinWin any game.Achievement unlocked!',
    ]);
    expect(rows(screen.getByLabelText('Locked'))[0]).toBe('Insert CoinFinish 3 games.2 / 3 ');
  });

  it('sells an avatar only to someone who can pay', () => {
    putUser();
    openTab('overview');
    const before = screen.getByAltText('Your avatar').src;
    click('Edit Profile');
    click('Gold');
    expect(screen.getByText('Buy for 6,000 coins')).toBeDisabled();
    expect(screen.getByText('Play on to earn 5,500 more coins.')).toBeVisible();
    click('Lime');
    click('Buy for 300 coins');
    expect(stored('gamebar_user')).toMatchObject({ coins: 200, avatar: lookUrl('lime') });
    expect(screen.getByAltText('Your avatar').src).not.toBe(before);
  });

  it('draws every look differently, and lets no markup in through an avatar URL', () => {
    const pictures = LOOKS.map(({ id }) => drawAvatar(lookUrl(id, 'Ada'), 'Ada'));
    expect(new Set(pictures).size).toBe(LOOKS.length);
    expect(drawAvatar('https://example.com/a?shapeColor="><b>', 'Ada')).toBe(pictures[0]);
  });
});

describe('Settings', () => {
  const choose = (text) =>
    fireEvent.change(screen.getByLabelText('Backup file'), {
      target: { files: [new File([text], 'backup.json')] },
    });

  it('has read-only details and working preferences', () => {
    putUser();
    openTab('settings');
    for (const [label, value] of Object.entries({ Username: 'Ada', Email: ADA.email })) {
      expect(screen.getByLabelText(label)).toBeDisabled();
      expect(screen.getByLabelText(label)).toHaveValue(value);
    }
    expect(screen.getByText('Sound Effects')).toBeChecked();
    expect(screen.getByText('Background Music')).not.toBeChecked();
    click('Sound Effects');
    click('Background Music');
    expect(deviceStore.read()).toMatchObject({ muted: true, music: true });
  });

  it('previews an import, and changes nothing until it is confirmed', async () => {
    putUser();
    openTab('settings');
    choose('hello');
    expect(await screen.findByRole('alert')).toHaveTextContent('not JSON. Nothing was changed.');
    choose(fixture('backup-v1.json'));
    expect(await screen.findByLabelText('Changes')).toHaveTextContent('Games Played03');
    expect(screen.getByText('It brings 1 personal best and 1 replay.')).toBeVisible();
    click('Cancel');
    expect(Object.keys(localStorage)).toEqual(['gamebar_user']);

    choose(fixture('backup-v1.json'));
    fireEvent.click(await screen.findByText('Import'));
    expect(await screen.findByText('Backup imported.')).toBeVisible();
    expect(figures(document.querySelector('dl'))['Games Played']).toBe('3');
    expect(screen.getByText(/may erase your progress/)).toBeVisible();
    choose(fixture('backup-v1.json'));
    expect(await screen.findByText(/Everything in it is already on this device/)).toBeVisible();
    expect(screen.queryByText('Import')).toBeNull();
  });

  it('deletes the account only after a confirmation', async () => {
    signUp('Ada', ADA.email);
    const { url } = openTab('settings');
    click('Delete Account Data');
    expect(screen.getByText('Cancel')).toHaveFocus();
    click('Cancel');
    expect(stored(ADA_KEY)).not.toBeNull();
    click('Delete Account Data');
    await act(async () => click('Delete'));
    expect(Object.keys(localStorage)).toEqual([]);
    expect(url()).toBe('/');
  });

  it('will not touch data from a newer version', () => {
    putUser();
    localStorage.setItem(ADA_KEY, '{"version":2}');
    openTab('settings');
    expect(screen.getByText(/saved by a newer GameBAR and is left untouched/)).toBeVisible();
    expect(panel('Your Data').querySelectorAll('button:enabled')).toHaveLength(0);
  });
});
