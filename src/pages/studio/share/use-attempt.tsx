import { useState, type ReactNode } from 'react';
import panel from '../panel.module.css';

type Attempt = (action: () => string | Promise<string>) => void;

interface Feedback {
  readonly topic: unknown;
  readonly success?: string;
  readonly problem?: string;
}

/**
 * `attempt` runs an action that returns its message of success or throws. Render the second item near it:
 * it shows the feedback until the next attempt, or until `topic` changes.
 */
export function useAttempt(topic?: unknown): [attempt: Attempt, feedback: ReactNode] {
  const [latest, setLatest] = useState<Feedback>();
  const { success, problem }: Partial<Feedback> = (latest?.topic === topic && latest) || {};

  async function attempt(action: Parameters<Attempt>[0]): Promise<void> {
    setLatest(undefined);
    try {
      setLatest({ topic, success: await action() });
    } catch (error) {
      setLatest({ topic, problem: `${(error as Error).message}\nNothing was changed.` });
    }
  }

  const feedback = (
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
  return [(action) => void attempt(action), feedback];
}
