import type { Recording, RunResult } from '../../scenes/kit/contract/run';

export interface FinishedRun {
  readonly id: string;
  readonly recording: Recording;
  readonly result: RunResult;
  readonly kind: 'ordinary' | 'seeded' | 'assisted' | 'two-player' | 'unrecorded';
  readonly daily?: string;
}
