import type { Playable } from '#kit/contract/playable.ts';
import { levelsPlayed } from '#kit/levels/played.ts';
import { levelSpecOf } from '#kit/levels/spec.ts';
import { tunableValues } from '#kit/tuning/schema.ts';
import { fitLook } from '#variants/left-out.ts';
import { REPLAY_PICTURE_ROOM } from './limits';
import { encodeReplay, type Replay } from './codec';
import { attempt, type ReplayError } from './faults';
import type { FinishedRun } from '../record/record';

/** The code of a run played here, or why it can have none. */
export function codeOf(playable: Playable, replay: Replay): string | ReplayError {
  const { recording } = replay;
  const { mode, tuning } = recording.setup;
  const setup = {
    ...recording.setup,
    tuning: tunableValues(playable.schema, mode, tuning),
    levels: levelsPlayed(levelSpecOf(playable, mode), recording.setup),
  };
  return attempt(() => encodeReplay({ ...replay, recording: { ...recording, setup } }));
}

/** The same for a finished run, marked as its record says. */
export function codeOfRun(
  playable: Playable,
  { record, recording, result, look: whole }: FinishedRun,
  name = record.ownerName,
): string | ReplayError {
  const { assisted, variant } = record;
  const look = fitLook(whole, REPLAY_PICTURE_ROOM);
  return codeOf(playable, { recording, score: result.score, name, assisted, variant, look });
}
