import { Bot, Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RecentRace } from '#account/progress/schema.ts';
import { formatMoment } from '#lib/days.ts';
import { formatNumber } from '#lib/format-number.ts';
import { findGame } from '#lib/games.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { formatTime } from '#runs/ranking/format-result.ts';
import type { ProfileProps } from './profile-props';
import styles from './RecentRaces.module.css';

const OUTCOMES = { win: 'Won', loss: 'Lost', draw: 'Draw' };

function RaceRow({ race, title }: { race: RecentRace; title: string }): ReactNode {
  const { outcome, rematch, times } = race;
  const rival = race.rival || 'A rival';
  const details = [title, race.label, race.assisted && 'Assisted', formatMoment(race.at)];
  return (
    <li>
      <span className={styles.outcome} data-outcome={outcome}>
        {OUTCOMES[outcome]}
      </span>
      <p>
        <strong>
          You {times?.own ? formatTime(times.own) : formatNumber(race.score)} ·{' '}
          {race.isBot && <Bot size={18} />}
          <bdi>{rival}</bdi>{' '}
          {times?.rival ? formatTime(times.rival) : formatNumber(race.rivalScore)}
        </strong>
        <small>{details.filter(Boolean).join(' · ')}</small>
      </p>
      {rematch && (
        <ButtonLink
          to={rematch.to}
          state={{ replay: rematch.replay }}
          icon={Flag}
          aria-label={`Rematch with ${rival} in ${title}`}
        >
          Rematch
        </ButtonLink>
      )}
    </li>
  );
}

export function RecentRaces({ progress }: Pick<ProfileProps, 'progress'>): ReactNode {
  const rows = progress.races.toReversed().flatMap((race) => {
    const game = findGame(race.gameId);
    return game ? [<RaceRow key={race.runId} race={race} title={game.title} />] : [];
  });
  if (rows.length > 0) return <ul className={styles.races}>{rows}</ul>;
  return (
    <p className={styles.none}>
      No races yet. Race a bot from any game&apos;s menu, or open a friend&apos;s challenge.
    </p>
  );
}
