import { fireEvent, screen, within } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { AuthProvider } from '#account/AuthProvider.tsx';
import { signUp } from '#account/storage/sign-in.ts';
import { LeaderboardPage } from '#pages/leaderboard/LeaderboardPage.tsx';
import { drawSample, rankSample } from '#pages/leaderboard/sample-players.ts';
import { SamplePanel } from '#pages/leaderboard/SamplePanel.tsx';
import { GAMES } from '../../account/sample-games';
import { figures, open, panel, rows } from '../../account/page-support';
import { play } from '../../account/signed-in';
import { ADA, DAY, NOW } from '../../account/support';
import { renderInPortal } from '../../harness/render';

vi.mock('#lib/games.ts', () => import('../../account/sample-games'));
vi.mock('#account/rewards.json', () => import('../../account/sample-rewards'));

beforeEach(() => void vi.useFakeTimers({ now: NOW, toFake: ['Date'] }));
afterEach(() => void vi.useRealTimers());

describe('the leaderboard', () => {
  const select = (label, value) =>
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  const top = () => rows(screen.getByLabelText('Top 20'));

  it('keeps its selectors in the address, and ignores nonsense there', () => {
    const { url } = renderInPortal(
      <AuthProvider>
        <LeaderboardPage />
      </AuthProvider>,
      '/leaderboard?game=gone&period=today',
    );
    expect(screen.getByLabelText('Game')).toHaveDisplayValue('Overall Ranking');
    expect(screen.getByLabelText('Time Period')).toHaveValue('today');
    select('Game', GAMES[0].id);
    expect(url()).toBe(`/leaderboard?game=${GAMES[0].id}&period=today`);
    expect(screen.getByLabelText('Game')).toHaveValue(GAMES[0].id);
  });

  it('generates players within the specified ranges, and ranks them by score', () => {
    const inRange = (values, min, max) => Math.min(...values) >= min && Math.max(...values) <= max;
    for (let seed = 0; seed < 40; seed++) {
      const sample = drawSample(seed);
      const entries = rankSample(sample, { ...ADA, level: 77 });
      const others = entries.filter(({ isCurrentUser }) => !isCurrentUser);
      const scores = entries.map(({ score }) => score);
      expect(new Set(others.map(({ username }) => username)).size).toBe(50);
      expect(inRange(scores, 500, 100_000)).toBe(true);
      expect(
        inRange(
          others.map(({ level }) => level),
          1,
          50,
        ),
      ).toBe(true);
      expect(inRange([sample.userScore], 1000, 50_000)).toBe(true);
      expect(inRange([sample.userPosition], 5, 50)).toBe(true);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(entries.every(({ rank }, index) => rank === index + 1)).toBe(true);
      expect(entries.find(({ isCurrentUser }) => isCurrentUser).level).toBe(77);
    }
  });

  it('shows a visitor 20 sample rows that ignore the selectors', () => {
    const first = open(<LeaderboardPage />);
    expect(screen.getByText('See how you rank against other players')).toBeVisible();
    expect(screen.getByLabelText('Game').options).toHaveLength(GAMES.length + 1);
    const shown = top();
    expect(shown).toHaveLength(20);
    expect(shown[3]).toMatch(/^#4\w+Level \d+[\d,]+ points$/);
    const main = within(panel('Overall Rankings'));
    expect(main.getByText('Sample players')).toBeVisible();
    expect(main.getAllByLabelText(/^Rank/).map(({ dataset }) => dataset.metal)).toEqual([
      'gold',
      'silver',
      'bronze',
    ]);
    expect(rows(panel('Top 3'))).toEqual(Array(3).fill(expect.stringMatching(/\d pts$/)));
    const statistics = figures(panel('Statistics'));
    expect(statistics).toMatchObject({
      'Total Players': '50',
      'Average Score': expect.stringMatching(/^[\d,]+$/),
    });
    expect(shown[0]).toContain(`${statistics['Highest Score']} points`);
    expect(panel('Join the Competition!')).toHaveTextContent(
      'Sign up to track your scores and compete with others',
    );
    expect(screen.getByText('Sign Up Now')).toHaveAttribute('href', '/auth');
    expect(screen.queryByText(/^(Your Rank|You)$/)).toBeNull();

    select('Game', 'dune');
    select('Time Period', 'today');
    expect(rows(panel('Dune'))).toEqual(shown);
    first.unmount();
    open(<LeaderboardPage />);
    expect(top()).toEqual(shown);
  });

  it.each([
    [1, 'Your place', 21],
    [100_001, 'Top 20', 20],
  ])('shows a user with %i points once, under "%s"', (userScore, list, count) => {
    const entries = rankSample({ ...drawSample(1), userScore }, ADA);
    open(<SamplePanel gameId="gone" entries={entries} />);
    expect(rows(panel('Game Rankings'))).toHaveLength(count);
    const row = within(screen.getByLabelText(list)).getByText('You').closest('li');
    expect(row).toHaveAttribute('aria-current', 'true');
  });

  it('ranks the real runs of every account by game, mode and period', () => {
    signUp('Bob', 'bo@example.com');
    play({ score: 900 }, NOW - 40 * DAY);
    play({ score: 500 }, NOW - 10 * DAY);
    play({ score: 70, tieBreak: 60 }, NOW - DAY);
    play({ score: 999, kind: 'seeded' }, NOW);
    signUp('Ada', ADA.email);
    play({ score: 70, tieBreak: 120 }, NOW);
    play({ score: 8, mode: 'deluxe', options: { size: 'l' } });
    play({ score: 5, gameId: 'dune' });
    open(<LeaderboardPage />);
    expect(panel('Your Rank')).toHaveTextContent(/#\d+[\d,]+ points/);
    expect(figures(panel('Statistics'))['Total Players']).toBe('51');
    expect(screen.queryByText('Join the Competition!')).toBeNull();

    const ranked = () =>
      [...panel('On This Device').querySelectorAll('li :is(bdi, strong)')]
        .map((part) => part.textContent)
        .join(' ');
    expect(ranked()).toBe('Bob 900 Ada 75');
    select('Game', 'comet');
    const byPeriod = ['this-month', 'this-week', 'today'].map((period) => {
      select('Time Period', period);
      return ranked();
    });
    expect(byPeriod).toEqual(['Bob 500 Ada 70', 'Bob 70 Ada 70', 'Ada 70']);
    select('Mode', 'comet/deluxe?size=l');
    expect(ranked()).toBe('Ada 8');
    select('Mode', 'comet/deluxe');
    expect(panel('On This Device')).toHaveTextContent('No scores in this period.');
  });
});
