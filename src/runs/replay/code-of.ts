import type { Playable } from '#kit/contract/playable.ts';
import { tunableValues } from '#kit/tuning/schema.ts';
import { encodeReplay, type Replay } from './codec';
import { attempt, type ReplayError } from './faults';
import type { FinishedRun } from '../record/record';

/** The code of a run played here, or why it can have none. */
export function codeOf({ schema }: Playable, replay: Replay): string | ReplayError {
  const { recording } = replay;
  const { mode, tuning } = recording.setup;
  const setup = { ...recording.setup, tuning: tunableValues(schema, mode, tuning) };
  return attempt(() => encodeReplay({ ...replay, recording: { ...recording, setup } }));
}

/** The same for a finished run, marked as its record says. */
export function codeOfRun(
  playable: Playable,
  { record, recording, result }: FinishedRun,
  name = record.ownerName,
): string | ReplayError {
  const { assisted, variant } = record;
  return codeOf(playable, { recording, score: result.score, name, assisted, variant });
}
