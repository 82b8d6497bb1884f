import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { KeepOffer } from '#account/sign-up-link.ts';
import { visitRuns } from '#account/visit.ts';
import styles from './Hint.module.css';

const offer = (mode: KeepOffer['mode']): KeepOffer => ({ mode, kept: true });

/** Lets a visitor take the visit's scores into an account. */
export function VisitorOffer({ runId }: { runId: string }): ReactNode {
  return visitRuns().some(({ record }) => record.id === runId) ? (
    <p className={styles.hint}>
      <Link to="/auth" state={offer('sign-up')}>
        Sign up and keep this score
      </Link>
      , or{' '}
      <Link to="/auth" state={offer('sign-in')}>
        sign in
      </Link>
      .
    </p>
  ) : (
    <p className={styles.hint}>
      <Link to="/auth">Sign in</Link> to record your scores and earn coins.
    </p>
  );
}
