import { useAtomValue } from 'jotai';
import { useMemo, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAuth } from '#account/AuthProvider.tsx';
import { authLink } from '#account/kept-run.ts';
import { useGame } from '../use-game';
import { codeOfRun } from '#runs/replay/code-of.ts';
import { countingOf } from '#runs/record/counting.ts';
import styles from '../stats/PlaySlots.module.css';
import type { Finish } from '../run/run-state';

/** Lets a visitor take the run just finished into an account. */
export function VisitorOffer({ finish: { run, judgement } }: { finish: Finish }): ReactNode {
  const { user } = useAuth();
  const playable = useAtomValue(useGame().atoms.mounted)?.playable;
  const isOnOffer = !user && !run.record.owner;
  const replay = useMemo(
    () => isOnOffer && playable && codeOfRun(playable, run),
    [isOnOffer, playable, run],
  );
  if (!isOnOffer) return null;
  if (typeof replay !== 'string' || !countingOf(run.record).board) {
    return (
      <p className={styles.hint}>
        <Link to="/auth">Sign in</Link> to record your scores and earn coins.
      </p>
    );
  }
  const kept = { record: run.record, result: run.result, replay, verdict: judgement };
  return (
    <p className={styles.hint}>
      <Link {...authLink('sign-up', kept)}>Sign up and keep this score</Link>, or{' '}
      <Link {...authLink('sign-in', kept)}>sign in</Link>.
    </p>
  );
}
