import { useEffect, useRef, useState } from 'react';
import { runInSlices, type Work } from './time-slices';

const REPORT_EVERY_MS = 250;

export type JobStatus<Result, Report> = { readonly progress?: Report } & (
  | { readonly state: 'idle' | 'running' | 'cancelled' }
  | { readonly state: 'done'; readonly result: Result }
  | { readonly state: 'failed'; readonly error: string }
);

export interface Job<Result, Report> {
  readonly status: JobStatus<Result, Report>;
  /** No work has been started since the key last changed. */
  readonly isStale: boolean;
  /** Replaces any work in progress. Gives undefined if the work was cancelled or failed. */
  readonly start: (prepare: () => Promise<Work<Result, Report>>) => Promise<Result | undefined>;
  readonly cancel: () => void;
}

/** Runs work in slices and keeps its progress in state. Unmounting cancels it. `key` names its inputs. */
export function useJob<Result, Report>(key: string): Job<Result, Report> {
  type Status = JobStatus<Result, Report>;
  const [status, setStatus] = useState<Status>({ state: 'idle' });
  const [startedKey, setStartedKey] = useState<string>();
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  const start: Job<Result, Report>['start'] = async (prepare) => {
    current.current?.abort();
    const controller = (current.current = new AbortController());
    setStartedKey(key);
    let progress: Report | undefined;
    let reportedAt = -Infinity;
    const report = (next: Status): void => {
      if (current.current === controller) setStatus({ ...next, progress });
    };

    report({ state: 'running' });
    try {
      const result = await runInSlices(await prepare(), controller.signal, (latest) => {
        progress = latest;
        if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
        reportedAt = performance.now();
        report({ state: 'running' });
      });
      report(
        controller.signal.aborted
          ? { state: 'cancelled' }
          : { state: 'done', result: result as Result },
      );
      return result;
    } catch (error) {
      report({ state: 'failed', error: (error as Error).message });
      return undefined;
    }
  };

  return { status, isStale: startedKey !== key, start, cancel: () => current.current?.abort() };
}
