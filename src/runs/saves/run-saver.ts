import type { Playable } from '#kit/contract/playable.ts';
import type { Recording } from '#kit/contract/run.ts';
import { showNotice } from '#lib/notices.ts';
import { codeOf } from '../replay/code-of';
import { MAX_INPUT_CHANGES, MAX_TICKS } from '../replay/limits';
import type { RunSummary } from '../record/record';
import type { SavedRun } from './save-format';
import { keepCap, removeSave, replaceable, saveInSlot, saveOf, writeSave } from './save-store';
import { packLevels, SegmentPacker } from './segments';

/** The run so far, less its first `skip` input changes. */
export type RecordingSource = (skip: number) => Recording | undefined;

const isSame = (a: SavedRun | undefined, b: SavedRun | undefined): boolean =>
  Boolean(a && a.record.id === b?.record.id && a.ticks === b.ticks && a.at === b.at);

/** Keeps one run saved, without undoing what another tab has done with it. */
export class RunSaver {
  private readonly packer = new SegmentPacker();
  private replay: string | Error | undefined;
  private levels: string | Error | undefined;
  private hasWarned = false;

  /** `last` is the save that this tab continued from, and later the one that it wrote. */
  constructor(
    private readonly playable: Playable,
    private last?: SavedRun,
  ) {}

  /** Packs the input that is new since the last call. */
  catchUp(source: RecordingSource): Recording | undefined {
    const recording = source(this.packer.count);
    if (recording) this.packer.append(recording.log.input);
    return recording;
  }

  /** `evenIfUnchanged` writes a run whose save has gone, though no tick has passed since. */
  save(
    record: RunSummary,
    score: number,
    source: RecordingSource,
    { evenIfUnchanged = false } = {},
  ): void {
    const recording = this.catchUp(source);
    // With nothing new to save, a missing save was finished, replaced or deleted elsewhere.
    if (!recording?.ticks || (recording.ticks === this.last?.ticks && !evenIfUnchanged)) return;
    const { ticks } = recording;
    const own = saveOf(record);
    if (own && !isSame(this.last, own) && own.ticks > ticks) return;

    const { levels, ...setup } = recording.setup;
    const bare = { setup, ticks, log: { ...recording.log, input: [] } };
    const replay = (this.replay ??= codeOf(this.playable, { recording: bare, score }));
    const packed = (this.levels ??= levels && packLevels(levels));
    const fits = ticks <= MAX_TICKS && this.packer.count <= MAX_INPUT_CHANGES;
    if (!fits || typeof replay === 'object' || typeof packed === 'object')
      return this.warnTooLong();
    const isAgreed = !this.last && !own && isSame(replaceable.save, saveInSlot(record));
    const segments = this.packer.segments();
    this.last = { at: Date.now(), record, ticks, score, replay, levels: packed, segments };
    if (writeSave(this.last, isAgreed ? replaceable.save : undefined)) keepCap(record);
    replaceable.save = undefined;
  }

  /** Removes the save, unless another tab has played on from it. */
  discard(record: RunSummary): void {
    if (isSame(this.last, saveOf(record))) removeSave(record);
  }

  private warnTooLong(): void {
    const text =
      'This run is too long to save any further. Continue would return to its last save.';
    if (!this.hasWarned) showNotice({ id: 'run-too-long', text, sticky: true });
    this.hasWarned = true;
  }
}
