import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useAuth } from '#account/AuthProvider.tsx';
import type { Period } from '#lib/days.ts';
import { findGame, GAMES } from '#lib/games.ts';
import { useHydrated } from '#lib/use-hydrated.ts';
import { sortGames } from '#catalogue/sort-games.ts';
import { Select } from '#ui/Select.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { SAMPLE_PLAYERS } from '#lib/site.ts';
import { DevicePanel } from './DevicePanel';
import styles from './LeaderboardPage.module.css';
import { drawSample, rankSample } from './sample-players';
import { OVERALL, SamplePanel } from './SamplePanel';
import { SideCards } from './SideCards';

// Drawn once per page load, so that leaving and coming back shows the same players.
const SAMPLE = SAMPLE_PLAYERS && drawSample();

const GAME_OPTIONS = [
  { value: OVERALL, label: 'Overall Ranking' },
  ...sortGames(GAMES, 'alphabetical').map(({ id, title }) => ({ value: id, label: title })),
];

const PERIOD_OPTIONS: readonly { value: Period; label: string }[] = [
  { value: 'all-time', label: 'All Time' },
  { value: 'this-month', label: 'This Month' },
  { value: 'this-week', label: 'This Week' },
  { value: 'today', label: 'Today' },
];

export function LeaderboardPage(): ReactNode {
  const { user } = useAuth();
  const [params, setParams] = useSearchParams();
  const gameId = findGame(params.get('game') ?? '')?.id ?? OVERALL;
  const period =
    PERIOD_OPTIONS.find(({ value }) => value === params.get('period'))?.value ?? 'all-time';
  const choose = (game: string, within: Period): void =>
    setParams(
      { ...(game !== OVERALL && { game }), ...(within !== 'all-time' && { period: within }) },
      { replace: true },
    );
  // The players are drawn in the browser, so the prerendered page is the frame alone.
  const entries = useHydrated() && SAMPLE ? rankSample(SAMPLE, user) : [];
  usePageTitle('Leaderboards');
  return (
    <div className={`page-width ${styles.page}`} data-real={!SAMPLE_PLAYERS || undefined}>
      <div className={`ignores-parameters ${styles.heading}`}>
        <h1>Leaderboards</h1>
        <p>See how you rank against other players</p>
      </div>
      <div className={styles.filters}>
        <Select
          label="Game"
          value={gameId}
          options={GAME_OPTIONS}
          onChange={(id) => choose(id, period)}
        />
        <Select
          label="Time Period"
          value={period}
          options={PERIOD_OPTIONS}
          onChange={(within) => choose(gameId, within)}
        />
      </div>
      <DevicePanel game={findGame(gameId)} period={period} user={user} />
      {SAMPLE_PLAYERS && <SamplePanel gameId={gameId} entries={entries} />}
      {entries.length > 0 && <SideCards entries={entries} user={user} />}
    </div>
  );
}
