import { ChartColumn, Crown, Target } from 'lucide-react';
import type { ReactNode } from 'react';
import { SIGN_UP_LINK } from '#account/sign-up-link.ts';
import { Figures } from '#ui/Figures.tsx';
import { formatNumber } from '#lib/format-number.ts';
import { sum } from '#account/progress/tables.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { Panel } from '#ui/Panel.tsx';
import type { User } from '#account/user.ts';
import { SAMPLE_PLAYERS } from '#lib/site.ts';
import styles from './LeaderboardPage.module.css';
import { RankRow } from './RankRow';
import type { LeaderboardEntry } from './sample-players';

interface SideCardsProps {
  entries: readonly LeaderboardEntry[];
  user: User | null;
}

export function SideCards({ entries, user }: SideCardsProps): ReactNode {
  const own = entries.find(({ isCurrentUser }) => isCurrentUser);
  const scores = entries.map(({ score }) => score);
  return (
    <div className={styles.side}>
      {own && (
        <Panel title="Your Rank" icon={Target}>
          <p className={styles.own}>
            <strong>#{own.rank}</strong>
            <span>
              <b>{formatNumber(own.score)}</b> points
            </span>
          </p>
          {SAMPLE_PLAYERS && (
            <p className={styles.note}>A made-up score among the made-up players.</p>
          )}
        </Panel>
      )}
      {!user && (
        <Panel title="Join the Competition!" className={styles.join}>
          <p className={styles.note}>Sign up to track your scores and compete with others</p>
          <ButtonLink {...SIGN_UP_LINK} variant="primary">
            Sign Up Now
          </ButtonLink>
        </Panel>
      )}
      {SAMPLE_PLAYERS && (
        <Panel title="Top 3" icon={Crown}>
          <ol className={styles.rows}>
            {entries.slice(0, 3).map((entry) => (
              <RankRow key={entry.rank} entry={entry} unit="pts" />
            ))}
          </ol>
        </Panel>
      )}
      {entries.length > 0 && (
        <Panel title="Statistics" icon={ChartColumn}>
          <Figures
            of={{
              'Total Players': entries.length,
              'Highest Score': Math.max(...scores),
              'Average Score': Math.round(sum(scores) / scores.length),
            }}
          />
        </Panel>
      )}
    </div>
  );
}
