import { useState, type ReactNode } from 'react';
import parts from '../panel.module.css';

type Attempt = (action: () => string | Promise<string>) => void;

interface Outcome {
  readonly topic: unknown;
  readonly news?: string;
  readonly problem?: string;
}

/**
 * `attempt` runs an action that returns its good news or throws. Render the second item near it:
 * it shows the outcome until the next attempt, or until `topic` changes.
 */
export function useOutcome(topic?: unknown): [attempt: Attempt, outcome: ReactNode] {
  const [latest, setLatest] = useState<Outcome>();
  const { news, problem }: Partial<Outcome> = (latest?.topic === topic && latest) || {};

  async function attempt(action: Parameters<Attempt>[0]): Promise<void> {
    setLatest(undefined);
    try {
      setLatest({ topic, news: await action() });
    } catch (error) {
      setLatest({ topic, problem: `${(error as Error).message}\nNothing was changed.` });
    }
  }

  const outcome = (
    <>
      <p role="status" className={news ? parts.news : 'visually-hidden'}>
        {news}
      </p>
      {problem && (
        <p role="alert" className={parts.problem}>
          {problem}
        </p>
      )}
    </>
  );
  return [(action) => void attempt(action), outcome];
}
