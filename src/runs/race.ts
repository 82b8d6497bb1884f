import type { Recording, RunResult } from '../../scenes/kit/contract/run';

/** Someone's finished run to play against, checked and played back. */
export interface Race {
  /** The replay that it came from. */
  readonly code: string;
  readonly name?: string;
  readonly recording: Recording;
  /** What playback gave, which is also what the replay claims. */
  readonly result: RunResult;
  /** Its values differ from the game's present ones. */
  readonly tuned: boolean;
}
