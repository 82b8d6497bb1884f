import { useAtomValue } from 'jotai';
import { Activity, Flag, Heart, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatMoment } from '#lib/days.ts';
import { Figures } from '#ui/Figures.tsx';
import { formatNumber } from '#lib/format-number.ts';
import { sum } from '#account/progress/tables.ts';
import { findGame } from '#lib/games.ts';
import { favouritesAtom } from '#device/device-store.ts';
import { GameTile } from '#catalogue/GameTile.tsx';
import { Thumbnail } from '#catalogue/Thumbnail.tsx';
import { playPath } from '#runs/record/links.ts';
import { useLastMode } from '#runs/record/use-last-mode.ts';
import { Panel } from '#ui/Panel.tsx';
import styles from './OverviewTab.module.css';
import { playedGames, type PlayedGame } from './played-games';
import type { ProfileProps } from './profile-props';
import { RecentRaces } from './RecentRaces';

const RECENT_GAMES = 6;

function RecentlyPlayed({ played }: { played: readonly PlayedGame[] }): ReactNode {
  const lastMode = useLastMode();
  if (played.length === 0) {
    return (
      <p className={styles.none}>No games played yet. Start playing to see your recent games!</p>
    );
  }
  return (
    <ul className={styles.recent}>
      {played.slice(0, RECENT_GAMES).map(({ game, stats }) => (
        <li key={game.id}>
          <Link to={playPath(game, { mode: lastMode(game) })}>
            <Thumbnail game={game} mode={lastMode(game)} />
            <span>
              <strong>{game.title}</strong>
              <span>High score {formatNumber(stats.highScore)}</span>
              <time dateTime={stats.lastPlayed}>{formatMoment(stats.lastPlayed)}</time>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Favourites(): ReactNode {
  const games = useAtomValue(favouritesAtom).flatMap((id) => findGame(id) ?? []);
  if (games.length === 0) {
    return <p className={styles.none}>Press the heart on a game&apos;s page to keep it here.</p>;
  }
  return (
    <ul className={styles.favourites}>
      {games.map((game) => (
        <li key={game.id}>
          <GameTile game={game} />
        </li>
      ))}
    </ul>
  );
}

export function OverviewTab({ user, progress }: ProfileProps): ReactNode {
  const played = playedGames(progress);
  return (
    <div className={styles.overview}>
      <Panel title="Recently Played" icon={History}>
        <RecentlyPlayed played={played} />
      </Panel>
      <Panel title="Activity Summary" icon={Activity}>
        <Figures
          of={{
            'Unique Games': played.length,
            'Total Plays': sum(played.map(({ stats }) => stats.timesPlayed)),
            'Highest Score': user.highestScore,
          }}
        />
      </Panel>
      <Panel title="Recent Races" icon={Flag} className={styles.wide}>
        <RecentRaces progress={progress} />
      </Panel>
      <Panel title="Favourite Games" icon={Heart} className={styles.wide}>
        <Favourites />
      </Panel>
    </div>
  );
}
