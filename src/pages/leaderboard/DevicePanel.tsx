import { TabletSmartphone } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { periodDays, type Period } from '#lib/days.ts';
import type { Progress } from '#account/progress/schema.ts';
import { deviceAccounts } from '#account/storage/accounts.ts';
import { useToday } from '#lib/use-today.ts';
import { accountOf, type User } from '#account/user.ts';
import { Panel } from '#ui/Panel.tsx';
import { Select } from '#ui/Select.tsx';
import { SAMPLE_PLAYERS } from '#lib/site.ts';
import { boardsOnOffer, rankBoard, rankOverall } from './device-ranking';
import styles from './LeaderboardPage.module.css';
import { RankRow } from './RankRow';
import { SideCards } from './SideCards';

function useDeviceAccounts(): Progress[] {
  const [accounts, setAccounts] = useState(deviceAccounts);
  useEffect(() => {
    const refresh = (): void => setAccounts(deviceAccounts());
    window.addEventListener('storage', refresh);
    return () => window.removeEventListener('storage', refresh);
  }, []);
  return accounts;
}

interface DevicePanelProps {
  /** Without one, the ranking is by the sum over all games. */
  game?: GameEntry;
  period: Period;
  user: User | null;
}

export function DevicePanel({ game, period, user }: DevicePanelProps): ReactNode {
  const accounts = useDeviceAccounts();
  const [wanted, setWanted] = useState<string>();
  const days = periodDays(period, useToday());
  const boards = game ? boardsOnOffer(game, accounts) : [];
  const board = boards.find(({ key }) => key === wanted) ?? boards[0];
  const standings = board ? rankBoard(accounts, board, days) : rankOverall(accounts, days);
  const rows = standings.map(({ user: player, score, detail, time }, index) => {
    const isCurrentUser = !!user && accountOf(user.email) === accountOf(player.email);
    const entry = { ...player, rank: index + 1, score, isCurrentUser };
    return { key: player.email, entry, detail, time };
  });
  // A board of times has no points to sum up.
  const scored = rows.flatMap(({ entry, time }) => (time ? [] : entry));
  return (
    <>
      <Panel title="On This Device" icon={TabletSmartphone} className={styles.device}>
        <p className={styles.note}>
          {game ? `Real runs of ${game.title}.` : 'Real runs: the sum of the best in each game.'}
          {board?.isVariant && period !== 'all-time' && ' A variant keeps only each personal best.'}
        </p>
        {board && boards.length > 1 && (
          <Select
            label="Mode"
            className={styles.mode}
            value={board.key}
            options={boards.map(({ key, label }) => ({ value: key, label }))}
            onChange={setWanted}
          />
        )}
        {standings.length === 0 ? (
          <p className={styles.none}>
            No scores {period === 'all-time' ? 'yet' : 'in this period'}.
          </p>
        ) : (
          <ol className={styles.rows}>
            {rows.map(({ key, ...row }) => (
              <RankRow key={key} {...row} />
            ))}
          </ol>
        )}
      </Panel>
      {!SAMPLE_PLAYERS && <SideCards entries={scored} user={user} />}
    </>
  );
}
