import type { Recording, RunResult } from '#kit/contract/run.ts';
import type { RunTerms } from '../record/record';
import type { VariantInfo } from '#variants/variant.ts';

/** Someone's finished run to play against, checked and played back. */
export interface Race {
  /** The replay that it came from. */
  readonly code: string;
  readonly name?: string;
  readonly recording: Recording;
  /** What playback gave, which is also what the replay claims. */
  readonly result: RunResult;
  /** By the sender's word, or as playback found. */
  readonly assisted: boolean;
  readonly variant?: VariantInfo;
  /** Not yet checked. */
  readonly look?: unknown;
}

/** A daily challenge has its medals to beat, and a link's race its own rival. */
export function canRaceBot({ source, twoPlayer }: RunTerms): boolean {
  return !twoPlayer && (source.kind === 'ordinary' || source.kind === 'seed');
}
