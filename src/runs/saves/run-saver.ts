import type { Playable } from '#kit/contract/playable.ts';
import type { Recording } from '#kit/contract/run.ts';
import { showNotice } from '#lib/notices.ts';
import { codeOf } from '../replay/code-of';
import { MAX_INPUT_CHANGES, MAX_TICKS } from '../replay/limits';
import { runName } from '../record/label';
import type { RunSummary } from '../record/record';
import type { SavedRun } from './save-format';
import { removeSave, saveInSlot, savedRuns, writeSave } from './save-store';
import { SegmentPacker } from './segments';

/** The run so far, less its first `skip` input changes. */
export type RecordingSource = (skip: number) => Recording | undefined;

const isSame = (a: SavedRun | undefined, b: SavedRun): boolean =>
  a?.record.id === b.record.id && a.ticks === b.ticks && a.at === b.at;

/** Keeps one run in its slot, without undoing what another tab has done with it. */
export class RunSaver {
  private readonly packer = new SegmentPacker();
  private replay: string | undefined;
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
    const { ticks, log } = recording;
    const present = saveInSlot(record);
    const isThisRun = present?.record.id === record.id;
    if (isThisRun && !isSame(this.last, present) && present.ticks > ticks) return;

    const fits = ticks <= MAX_TICKS && this.packer.count <= MAX_INPUT_CHANGES;
    const replay =
      fits &&
      (this.replay ??
        codeOf(this.playable, { recording: { ...recording, log: { ...log, input: [] } }, score }));
    if (typeof replay !== 'string') return this.warnTooLong();
    this.replay = replay;
    this.last = { at: Date.now(), record, ticks, score, replay, segments: this.packer.segments() };
    writeSave(this.last);
    if (present && !isThisRun && saveInSlot(record) === this.last) {
      const text = `This run has replaced your unfinished ${runName(present.record)} with a score of ${present.score}.`;
      showNotice({ id: 'save-replaced', text });
    }
  }

  /** Removes the save, unless another tab has played on from it. */
  discard(record: RunSummary): void {
    if (savedRuns(record.owner).some((save) => isSame(this.last, save))) removeSave(record);
  }

  private warnTooLong(): void {
    const text =
      'This run is too long to save any further. Continue would return to its last save.';
    if (!this.hasWarned) showNotice({ id: 'run-too-long', text, sticky: true });
    this.hasWarned = true;
  }
}
