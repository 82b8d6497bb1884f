import type { RunLog } from '#kit/contract/run.ts';
import { isAxis, NO_POINTER } from '#kit/input/tick-input.ts';
import { ByteReader, pushVarint, unzigzag, zigzag } from './bytes';
import { ReplayError } from './faults';
import { MAX_COORDINATE, MAX_INPUT_CHANGES, MAX_INPUTS_PER_TICK } from './limits';

type InputLog = RunLog['input'];

/**
 * The input log as two columns of varints, with an entry for each press and each change of an axis.
 * A release is implied by its press, so it may come back at another place within its tick, which
 * no scene can see.
 *
 * A tick delta is the ticks since the entry before. An event is `amount * names.length + index of the name`:
 * - for a press, the amount is 1 + the ticks until its release, or 0 if there is none;
 * - for an axis, it is 1 + the zigzagged distance from where it was expected, or 0 to let go.
 */
export type Columns = readonly [tickDeltas: Uint8Array, events: Uint8Array];

/** A hand moves smoothly, so its next position is close to one more step like the last. */
class Track {
  private position = 0;
  private step = 0;

  get expected(): number {
    return this.position + this.step;
  }

  moveTo(position: number): void {
    this.step = position - this.position;
    this.position = position;
  }
}

const tracksOf = (names: readonly string[]): (Track | undefined)[] =>
  names.map((name) => (isAxis(name) ? new Track() : undefined));

function toBytes(column: readonly number[]): Uint8Array {
  const bytes: number[] = [];
  for (const value of column) pushVarint(bytes, value);
  return Uint8Array.from(bytes);
}

export function toColumns(input: InputLog, names: readonly string[]): Columns {
  const tickDeltas: number[] = [];
  const events: number[] = [];
  const tracks = tracksOf(names);
  const presses = new Map<string, { tick: number; slot: number }>();
  let now = 0;
  for (const [tick, name, value] of input) {
    const index = names.indexOf(name);
    const track = tracks[index];
    if (!track && value === 0) {
      const press = presses.get(name);
      if (press) events[press.slot] = (1 + tick - press.tick) * names.length + index;
      continue;
    }
    let amount = 0;
    if (!track) {
      presses.set(name, { tick, slot: events.length });
    } else if (value !== NO_POINTER) {
      amount = 1 + zigzag(value - track.expected);
      track.moveTo(value);
    }
    events.push(amount * names.length + index);
    tickDeltas.push(tick - now);
    now = tick;
  }
  return [toBytes(tickDeltas), toBytes(events)];
}

function demand(condition: unknown): asserts condition {
  if (!condition) throw new ReplayError('malformed');
}

export function fromColumns(columns: Columns, names: readonly string[], ticks: number): InputLog {
  const tickDeltas = new ByteReader(columns[0]);
  const events = new ByteReader(columns[1]);
  const tracks = tracksOf(names);
  const input: [number, string, number][] = [];
  const releasedAt = new Map<string, number>();
  let now = 0;
  let inThisTick = 0;

  function readPress(name: string, hold: number): void {
    demand(now >= (releasedAt.get(name) ?? 0));
    const release = hold === 0 ? Infinity : now + hold - 1;
    demand(hold === 0 || release < ticks);
    releasedAt.set(name, release);
    input.push([now, name, 1]);
    if (hold > 0) input.push([release, name, 0]);
  }

  function readMove(name: string, track: Track, move: number): void {
    if (move === 0) return void input.push([now, name, NO_POINTER]);
    const position = track.expected + unzigzag(move - 1);
    demand(position >= 0 && position <= MAX_COORDINATE);
    track.moveTo(position);
    input.push([now, name, position]);
  }

  while (!tickDeltas.isDone) {
    const tickDelta = tickDeltas.varint();
    const event = events.varint();
    const name = names[event % names.length];
    const track = tracks[event % names.length];
    const amount = Math.floor(event / names.length);
    now += tickDelta;
    inThisTick = tickDelta === 0 ? inThisTick + 1 : 1;
    demand(name !== undefined && now < ticks && inThisTick <= MAX_INPUTS_PER_TICK);
    if (track) readMove(name, track, amount);
    else readPress(name, amount);
    if (input.length > MAX_INPUT_CHANGES) throw new ReplayError('too-large');
  }
  demand(events.isDone);
  // The sort is stable, so each release stays after its press and before the next one.
  return input.sort((a, b) => a[0] - b[0]);
}
