import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { KeepOffer } from '#account/sign-up-link.ts';
import { visitRuns } from '#account/visit.ts';
import styles from './Hint.module.css';

const OFFER: KeepOffer = { mode: 'sign-up', kept: true };

/** Lets a visitor take the visit's scores into an account. */
export function VisitorOffer({ runId }: { runId: string }): ReactNode {
  return (
    visitRuns().some(({ record }) => record.id === runId) && (
      <p className={styles.hint}>
        <Link to="/auth" state={OFFER}>
          Sign up and keep this score
        </Link>
      </p>
    )
  );
}
