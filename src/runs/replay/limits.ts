import { TICKS_PER_SECOND } from '#kit/run/time.ts';

export const MAX_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;
export const MAX_UNPACKED_BYTES = 2_000_000;
/** Room for the most that can be unpacked, stored uncompressed and wrapped into lines. */
export const MAX_TEXT_LENGTH = 3_000_000;

/** Two hours of two people dragging at 60 Hz come to 864,000. */
export const MAX_INPUT_CHANGES = 1_000_000;
/** Playback yields between ticks, so no one tick may hold much work. */
export const MAX_INPUTS_PER_TICK = 250;
export const MAX_INPUT_NAMES = 100;
export const MAX_COORDINATE = 100_000;
export const MAX_TUNING_CHANGES = 10_000;
export const MAX_NAME_LENGTH = 40;

/** The most characters of imported pictures that a replay takes along. */
export const REPLAY_PICTURE_ROOM = 2000;
/** Some chat apps cut longer links, so a longer one comes with a warning. */
export const SAFE_LINK_LENGTH = 2000;
/** Most chat apps and mail cut longer links, so a longer replay is offered as a file. */
export const MAX_LINK_LENGTH = 8000;
