import type { Recording, RunResult } from '../../scenes/kit/contract/run';

/** What a finish counts for. Tuned, bot-played and watched runs are `unrecorded`. */
export type RunKind = 'ordinary' | 'seeded' | 'assisted' | 'two-player' | 'unrecorded';

export interface FinishedRun {
  /** The same for a continued run, in whichever tab it is finished. */
  readonly id: string;
  readonly recording: Recording;
  readonly result: RunResult;
  readonly kind: RunKind;
  /** The date, as yyyy-mm-dd, whose daily challenge this ordinary run was. */
  readonly daily?: string;
}
