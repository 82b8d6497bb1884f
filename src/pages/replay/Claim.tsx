import { BadgeCheck, Hourglass, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OpenedReplay } from '#runs/replay/open-replay.ts';
import { describeResult } from '#runs/ranking/format-result.ts';
import type { Verdict } from './use-verdict';
import styles from './Watch.module.css';

const BADGES = {
  checking: [Hourglass, 'Checking'],
  verified: [BadgeCheck, 'Verified'],
  unverified: [TriangleAlert, 'Not verified'],
} as const;

interface ClaimProps {
  replay: OpenedReplay;
  verdict: Verdict;
  tuned: boolean;
}

/** What the replay says of itself, and what playback found. */
export function Claim({ replay, verdict, tuned }: ClaimProps): ReactNode {
  const [Icon, badge] = BADGES[verdict.state];
  const verified = verdict.state === 'verified';
  const assisted = replay.assisted || (verified && verdict.result.assisted);
  return (
    <p role="status" className={styles.claim}>
      <strong>
        <bdi>{replay.name ?? 'This run'}</bdi>{' '}
        {verified ? describeResult(verdict.result) : `claims ${replay.score}`}
      </strong>{' '}
      <span className={styles.badge} data-state={verdict.state}>
        <Icon size={16} /> {badge}
        {verdict.state === 'checking' && <span aria-hidden>{verdict.percent}%</span>}
      </span>{' '}
      {assisted && <span className={styles.badge}>Assisted</span>}{' '}
      {tuned && !replay.variant && <span className={styles.badge}>Own tuning</span>}
      {verdict.state === 'unverified' && verdict.finding}
    </p>
  );
}
