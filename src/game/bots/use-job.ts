import { useEffect, useRef, useState } from 'react';
import { runInSlices, type Work } from './time-slices';

const REPORT_EVERY_MS = 250;

export type JobStatus<Result, Progress> = { readonly progress?: Progress } & (
  | { readonly state: 'idle' | 'running' | 'cancelled' }
  | { readonly state: 'done'; readonly result: Result }
  | { readonly state: 'failed'; readonly error: string }
);

export interface Job<Result, Progress> {
  readonly status: JobStatus<Result, Progress>;
  /** Replaces any work in progress. Gives undefined if the work was cancelled or failed. */
  readonly start: (prepare: () => Promise<Work<Result, Progress>>) => Promise<Result | undefined>;
  readonly cancel: () => void;
}

/** Runs work in slices and keeps its progress in state. Unmounting cancels it. */
export function useJob<Result, Progress>(): Job<Result, Progress> {
  type Status = JobStatus<Result, Progress>;
  const [status, setStatus] = useState<Status>({ state: 'idle' });
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  const start: Job<Result, Progress>['start'] = async (prepare) => {
    current.current?.abort();
    const controller = (current.current = new AbortController());
    let progress: Progress | undefined;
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

  return { status, start, cancel: () => current.current?.abort() };
}
