import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Recording, RunLog } from '#kit/contract/run.ts';
import { isAxis } from '#kit/input/tick-input.ts';
import type { Levels } from '#kit/levels/spec.ts';
import { decodeReplay, encodeReplay } from '../replay/codec';
import { findCode, seal, unseal } from '../replay/envelope';
import { attempt, ReplayError } from '../replay/faults';
import { fromColumns, toColumns } from '../replay/input-columns';
import { MAX_INPUT_CHANGES } from '../replay/limits';
import { packSections, SectionReader } from '../replay/sections';
import type { SavedRun } from './save-format';

type InputLog = RunLog['input'];

/** Packing this many input changes takes about a millisecond. */
const SEGMENT_CHANGES = 600;

const namesSchema = v.pipe(v.string(), v.parseJson(), v.array(v.string()));

/** A replay code with nothing else in it, so that it is the same for every run on these levels. */
export function packLevels(levels: Levels): string | ReplayError {
  const blank = { gameId: '', rulesVersion: 0, mode: 'classic', seed: '-' } as const;
  const setup = { ...blank, options: {}, tuning: {}, levels };
  const recording = { setup, ticks: 0, log: { input: [], tuning: [] } };
  return attempt(() => encodeReplay({ recording, score: 0 }));
}

/** A save's recording, not yet checked against the game. Throws a ReplayError. */
export function unpackSave({ replay, levels, segments, ticks }: SavedRun): Recording {
  const { setup, log } = decodeReplay(replay).recording;
  return {
    setup: levels ? { ...setup, levels: decodeReplay(levels).recording.setup.levels } : setup,
    ticks,
    log: { ...log, input: [...log.input, ...unpackSegments(segments, ticks)] },
  };
}

function packSegment(input: InputLog): string {
  const names = [...new Set(input.map(([, name]) => name))];
  return seal(packSections([strToU8(JSON.stringify(names)), ...toColumns(input, names)]));
}

/** Throws a ReplayError. The log may repeat a press of a held action, which a scene ignores. */
export function unpackSegments(segments: readonly string[], ticks: number): InputLog {
  let changes = 0;
  return segments.flatMap((segment) => {
    const sections = new SectionReader(unseal(findCode(segment)));
    const names = v.safeParse(namesSchema, strFromU8(sections.next()));
    if (!names.success) throw new ReplayError('malformed');
    const input = fromColumns([sections.next(), sections.next()], names.output, ticks);
    if ((changes += input.length) > 2 * MAX_INPUT_CHANGES) throw new ReplayError('too-large');
    return input;
  });
}

/** Packs a growing input log in segments, so that a save never repacks more than the last one. */
export class SegmentPacker {
  /** How many of the log's changes it has been given. */
  count = 0;
  private readonly closed: string[] = [];
  private open: InputLog[number][] = [];

  append(changes: InputLog): void {
    this.count += changes.length;
    for (const change of changes) {
      const [tick] = change;
      // A release may move within its tick, so a segment ends between ticks.
      if (this.open.length >= SEGMENT_CHANGES && tick > (this.open.at(-1)?.[0] ?? 0))
        this.close(tick);
      this.open.push(change);
    }
  }

  segments(): string[] {
    return [...this.closed, packSegment(this.open)];
  }

  /** A release is stored with its press, so the next segment presses again whatever is held. */
  private close(tick: number): void {
    this.closed.push(packSegment(this.open));
    const latest = new Map(this.open.map(([, name, value]) => [name, value]));
    this.open = [...latest].flatMap(([name, value]) =>
      value === 1 && !isAxis(name) ? [[tick, name, 1] as const] : [],
    );
  }
}
