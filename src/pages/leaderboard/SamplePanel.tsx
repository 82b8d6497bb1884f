import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { findGame } from '#lib/games.ts';
import { Panel } from '#ui/Panel.tsx';
import styles from './LeaderboardPage.module.css';
import { RankRow } from './RankRow';
import type { LeaderboardEntry } from './sample-players';

export const OVERALL = 'overall';
const ROWS = 20;

interface SamplePanelProps {
  /** It changes the title and nothing else. */
  gameId: string;
  entries: readonly LeaderboardEntry[];
}

export function SamplePanel({ gameId, entries }: SamplePanelProps): ReactNode {
  const title = gameId === OVERALL ? 'Overall Rankings' : findGame(gameId)?.title;
  const pinned = entries.slice(ROWS).find(({ isCurrentUser }) => isCurrentUser);
  const row = (entry: LeaderboardEntry): ReactNode => (
    <RankRow key={entry.rank} entry={entry} detail={`Level ${entry.level}`} />
  );
  return (
    <Panel
      title={title ?? 'Game Rankings'}
      icon={Trophy}
      aside={<span className={styles.tag}>Sample players</span>}
      className={styles.sample}
    >
      <ol aria-label={`Top ${ROWS}`} className={styles.rows}>
        {entries.slice(0, ROWS).map(row)}
      </ol>
      {pinned && (
        <ol aria-label="Your place" className={styles.pinned}>
          {row(pinned)}
        </ol>
      )}
    </Panel>
  );
}
