import { TICK_MS } from '../run/time';

/** A longer frame is a stall, not play time to catch up on. */
const MAX_FRAME_MS = 100;
const COUNT_IN_BEATS = 3;
const BEAT_MS = 250;
/** Keeps a sum of frame times that should be exactly one tick from rounding to just under. */
const SLACK_MS = 1e-6;
/**
 * Starting most of the way to a tick keeps a 60 Hz screen's jitter from giving frames of no tick
 * and of two, and shows most of each tick's movement in the frame that played it.
 */
const HEAD_START_MS = 0.75 * TICK_MS;

/** Turns frames of any length into whole ticks. */
export class Pacer {
  speed = 1;
  private banked = HEAD_START_MS;
  private holdMs = 0;

  /** How far time has moved past the last tick, as a share of a tick. */
  get alpha(): number {
    return Math.max(0, this.banked / TICK_MS);
  }

  /** The beat of the count-in, or 0. */
  get beat(): number {
    return Math.ceil(this.holdMs / BEAT_MS);
  }

  countIn(): void {
    this.holdMs = COUNT_IN_BEATS * BEAT_MS;
  }

  /** Takes a frame's length, and returns the game time and the ticks that pass in it. */
  advance(frameMs: number): { ms: number; ticks: number } {
    const real = Math.min(frameMs, MAX_FRAME_MS);
    if (this.holdMs > 0) {
      this.holdMs = Math.max(0, this.holdMs - real);
      return { ms: 0, ticks: 0 };
    }
    const ms = real * this.speed;
    this.banked += ms;
    const ticks = Math.floor((this.banked + SLACK_MS) / TICK_MS);
    this.banked -= ticks * TICK_MS;
    return { ms, ticks };
  }
}
