import { Award, ChevronsUp, Flame, Trophy, type LucideIcon } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { FinishedRun } from '#runs/record/record.ts';
import { countingNote, countingOf } from '#runs/record/counting.ts';
import { Coins } from '#account/Coins.tsx';
import { counted, formatNumber } from '#lib/format-number.ts';
import { allAchievements } from '#account/progress/achievements.ts';
import type { FinishReport } from '#account/progress/finish.ts';
import { askToKeepStorage } from '#account/storage/keep-storage.ts';
import type { User } from '#account/user.ts';
import { formatResult } from '#runs/ranking/format-result.ts';
import slots from './Hint.module.css';
import styles from './Rewards.module.css';

interface RewardsProps {
  user: User;
  run: FinishedRun;
  report: FinishReport;
}

type Highlight = readonly [icon: LucideIcon, title: string, detail?: string];

const NEW_BEST = {
  ranked: 'New best!',
  variant: 'New best in this variant!',
  challenge: 'New best on this seed!',
};

function bestHighlight({ run, report: { newBest, previousBest } }: RewardsProps): Highlight[] {
  const { score } = run.result;
  if (!newBest || score <= 0) return [];
  const { board = 'ranked' } = countingOf(run.record);
  const title =
    board === 'variant' && run.record.level ? 'New best on this level!' : NEW_BEST[board];
  if (!previousBest) return [[Trophy, title]];
  if (previousBest.timed) return [[Trophy, title, `Down from ${formatResult(previousBest)}`]];
  if (run.result.timed) return [[Trophy, title, 'Your first finish']];
  const tied = previousBest.score === score;
  return [
    [Trophy, title, tied ? 'On the tie-break' : `Up from ${formatNumber(previousBest.score)}`],
  ];
}

function highlightsOf(props: RewardsProps): Highlight[] {
  const { newLevel, daily, unlockedKeys } = props.report;
  const highlights = bestHighlight(props);
  if (newLevel) highlights.push([ChevronsUp, 'Level up!', `You reached level ${newLevel}`]);
  if (daily) {
    const detail = `${counted(daily.coins, 'coin')}, ${daily.streak}-day streak`;
    highlights.push([Flame, 'Daily challenge done!', detail]);
  }
  // However many unlock at once, they share a row, so that the dialog fits a small screen.
  const unlocked = allAchievements().filter(({ key }) => unlockedKeys.includes(key));
  if (unlocked.length > 0) {
    const title = `Unlocked: ${unlocked.map(({ name }) => name).join(', ')}`;
    highlights.push([Award, title, unlocked.length === 1 ? unlocked[0]?.description : undefined]);
  }
  return highlights;
}

function BackupHint({ email }: { email: string }): ReactNode {
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    void askToKeepStorage(email).then((justRefused) => justRefused && setRefused(true));
  }, [email]);
  return (
    refused && (
      <p className={slots.hint}>
        This browser may erase progress. <Link to="/profile?tab=settings">Save a backup</Link>
      </p>
    )
  );
}

export function Rewards(props: RewardsProps): ReactNode {
  const { user, run, report } = props;
  if (report.repeat) return <p className={slots.hint}>This run has been counted already.</p>;
  const highlights = highlightsOf(props);
  const paid = report.coins > 0 || report.xp > 0;
  return (
    <div role="group" aria-label="Rewards" className={styles.rewards}>
      {paid ? (
        <p className={styles.pay}>
          <Coins amount={report.coins} signed /> <span>+{formatNumber(report.xp)} XP</span>
        </p>
      ) : (
        <p className={slots.hint}>
          {countingOf(run.record).paid
            ? 'Score a little more to earn coins.'
            : countingNote(run.record)}
        </p>
      )}
      {highlights.length > 0 && (
        <ul className={styles.highlights}>
          {highlights.map(([Icon, title, detail]) => (
            <li key={title}>
              <Icon size={20} />
              <p>
                <strong>{title}</strong> {detail && <span>{detail}</span>}
              </p>
            </li>
          ))}
        </ul>
      )}
      <BackupHint email={user.email} />
    </div>
  );
}
