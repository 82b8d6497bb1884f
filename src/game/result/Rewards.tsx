import { Award, ChevronsUp, Flame, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Coins } from '#account/Coins.tsx';
import { allAchievements } from '#account/progress/achievements.ts';
import type { FinishReport } from '#account/progress/finish.ts';
import { COUNTER, total } from '#account/progress/ledger.ts';
import { askToKeepStorage } from '#account/storage/keep-storage.ts';
import { useProgress } from '#account/use-progress.ts';
import type { User } from '#account/user.ts';
import { formatNumber } from '#lib/format-number.ts';
import { countingNote, countingOf } from '#runs/record/counting.ts';
import type { FinishedRun } from '#runs/record/record.ts';
import slots from './Hint.module.css';
import { runsWorthABackup } from './result.json';
import styles from './Rewards.module.css';

interface RewardsProps {
  user: User;
  run: FinishedRun;
  report: FinishReport;
}

/** `meaning` is the icon's, for a screen reader. */
type Badge = readonly [icon: LucideIcon, meaning: string, text: string];

function badgesOf({ newLevel, daily, unlockedKeys }: FinishReport): Badge[] {
  const badges: Badge[] = [];
  if (newLevel) badges.push([ChevronsUp, 'Level up!', `Level ${newLevel}`]);
  if (daily) badges.push([Flame, 'Daily challenge done!', `${daily.streak}-day streak`]);
  for (const { key, name } of allAchievements())
    if (unlockedKeys.includes(key)) badges.push([Award, 'Unlocked:', name]);
  return badges;
}

/** Waits until there is something to lose. The figures that a sample profile begins with are not. */
function BackupHint({ user }: { user: User }): ReactNode {
  const { email } = user;
  const isWorthKeeping = total(useProgress(user), COUNTER.gamesPlayed) >= runsWorthABackup;
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    if (isWorthKeeping)
      void askToKeepStorage(email).then((justRefused) => justRefused && setRefused(true));
  }, [email, isWorthKeeping]);
  return (
    refused && (
      <p className={slots.hint}>
        This browser may erase progress. <Link to="/profile?tab=settings">Save a backup</Link>
      </p>
    )
  );
}

export function Rewards({ user, run, report }: RewardsProps): ReactNode {
  if (report.repeat) return <p className={slots.hint}>This run has been counted already.</p>;
  return (
    <>
      {!countingOf(run.record).paid && <p className={slots.hint}>{countingNote(run.record)}</p>}
      {(report.coins > 0 || report.xp > 0) && (
        <ul aria-label="Rewards" className={styles.rewards}>
          <li className={styles.pay}>
            <Coins amount={report.coins} signed /> <span>+{formatNumber(report.xp)} XP</span>
          </li>
          {badgesOf(report).map(([Icon, meaning, text]) => (
            <li key={text}>
              <Icon size={16} />
              <span className="visually-hidden">{meaning}</span> {text}
            </li>
          ))}
        </ul>
      )}
      <BackupHint user={user} />
    </>
  );
}
