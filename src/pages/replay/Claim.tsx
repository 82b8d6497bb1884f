import { BadgeCheck, Hourglass, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OpenedReplay } from '#runs/replay/open-replay.ts';
import { describeResult } from '#runs/ranking/format-result.ts';
import type { Verification } from './use-verification';
import styles from './Watch.module.css';

const BADGES = {
  checking: [Hourglass, 'Checking'],
  verified: [BadgeCheck, 'Verified'],
  unverified: [TriangleAlert, 'Not verified'],
} as const;

interface ClaimProps {
  replay: OpenedReplay;
  verification: Verification;
  tuned: boolean;
}

/** What the replay says of itself, and what playback found. */
export function Claim({ replay, verification, tuned }: ClaimProps): ReactNode {
  const [Icon, badge] = BADGES[verification.state];
  const verified = verification.state === 'verified';
  const assisted = replay.assisted || (verified && verification.result.assisted);
  return (
    <p role="status" className={styles.claim}>
      <strong>
        <bdi>{replay.name ?? 'This run'}</bdi>{' '}
        {verified ? describeResult(verification.result) : `claims ${replay.score}`}
      </strong>{' '}
      <span className={styles.badge} data-state={verification.state}>
        <Icon size={16} /> {badge}
        {verification.state === 'checking' && <span aria-hidden>{verification.percent}%</span>}
      </span>{' '}
      {assisted && <span className={styles.badge}>Assisted</span>}{' '}
      {tuned && !replay.variant && <span className={styles.badge}>Own tuning</span>}
      {verification.state === 'unverified' && verification.finding}
    </p>
  );
}
