import { useState, type ReactNode } from 'react';
import panel from '../panel.module.css';

type Attempt = (action: () => string | Promise<string>) => void;

interface Outcome {
  readonly topic: unknown;
  readonly success?: string;
  readonly problem?: string;
}

/**
 * `attempt` runs an action that returns its message of success or throws. Render the second item near it:
 * it shows the outcome until the next attempt, or until `topic` changes.
 */
export function useOutcome(topic?: unknown): [attempt: Attempt, outcome: ReactNode] {
  const [latest, setLatest] = useState<Outcome>();
  const { success, problem }: Partial<Outcome> = (latest?.topic === topic && latest) || {};

  async function attempt(action: Parameters<Attempt>[0]): Promise<void> {
    setLatest(undefined);
    try {
      setLatest({ topic, success: await action() });
    } catch (error) {
      setLatest({ topic, problem: `${(error as Error).message}\nNothing was changed.` });
    }
  }

  const outcome = (
    <>
      <p role="status" className={success ? panel.success : 'visually-hidden'}>
        {success}
      </p>
      {problem && (
        <p role="alert" className={panel.problem}>
          {problem}
        </p>
      )}
    </>
  );
  return [(action) => void attempt(action), outcome];
}
