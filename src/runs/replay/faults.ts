import { SITE_NAME, SITE_SLUG } from '#lib/site.ts';

const FAULTS = {
  'not-a-replay': [
    'This is not a replay',
    `It holds no ${SITE_NAME} replay. A replay link has “/replay/#v” in it, and a replay file is named “….${SITE_SLUG}.txt”.`,
  ],
  'cut-short': [
    'This replay was cut short',
    'Its end is missing. Copy the whole link again, or ask for the replay as a file.',
  ],
  edited: [
    'This replay was edited',
    'It no longer matches its checksum, so it was changed or damaged on the way. Ask for it again.',
  ],
  malformed: [
    'This replay was edited',
    `Its checksum holds, but its contents are not a run that ${SITE_NAME} could have recorded.`,
  ],
  newer: [
    'This replay was made by a newer version',
    `It needs a later ${SITE_NAME} than the one on this page. Reload to look for an update.`,
  ],
  'unknown-game': ['This replay is of an unknown game', 'This arcade has no game of that name.'],
  'too-long': ['This replay is too long', 'A replay can hold two hours of play at most.'],
  'too-large': ['This replay is too large', 'A replay can hold 2 MB at most, once unpacked.'],
} as const;

export type Fault = keyof typeof FAULTS;

/** Why a replay cannot be opened or written, in words for the player. */
export class ReplayError extends Error {
  readonly title: string;

  constructor(
    readonly fault: Fault,
    message: string = FAULTS[fault][1],
  ) {
    super(message);
    this.title = FAULTS[fault][0];
  }
}

/** Returns a ReplayError instead of throwing it. Any other error is a bug, and is thrown. */
export function attempt<Value>(work: () => Value): Value | ReplayError {
  try {
    return work();
  } catch (error) {
    if (error instanceof ReplayError) return error;
    throw error;
  }
}
