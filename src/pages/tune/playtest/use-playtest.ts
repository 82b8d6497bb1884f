import { useAtomValue } from 'jotai';
import { useEffect, useRef, useState } from 'react';
import type { TuningValues } from '../../../../scenes/kit/tuning/schema';
import { runInSlices } from '../../../game/bots/time-slices';
import { useGame } from '../../../game/use-game';
import { changesFrom } from '../editor/draft';
import type { Editor } from '../editor/use-editor';
import type { RunChoices } from '../run/use-run-choices';
import { newBatch, playtest, type Batch } from './playtest';

const REPORT_EVERY_MS = 250;

export interface Report {
  readonly state: 'running' | 'done' | 'cancelled' | 'failed';
  /** The defaults' runs, then the edited tuning's if it differs. */
  readonly batches: readonly Batch[];
  /** Names what was tested. */
  readonly key: string;
  readonly error?: string;
}

export interface Playtest {
  readonly report: Report | undefined;
  /** The values, options or time limit have changed since the report. */
  readonly isStale: boolean;
  readonly start: (() => void) | undefined;
  readonly cancel: () => void;
}

/** A playtest adds to its batches, and React's state must not change under it. */
function copyOf(batch: Batch): Batch {
  return { ...batch, runs: [...batch.runs], overtime: [...batch.overtime] };
}

export function usePlaytest(editor: Editor, choices: RunChoices, minutes: number): Playtest {
  const { game, atoms } = useGame();
  const mounted = useAtomValue(atoms.mounted);
  const { subject, defaults, running } = editor;
  const { options, createBot } = choices;
  const [report, setReport] = useState<Report>();
  const job = useRef<AbortController>(undefined);
  useEffect(() => () => job.current?.abort(), []);

  const isEdited = Object.keys(changesFrom(defaults, running)).length > 0;
  const tunings = isEdited ? [defaults, running] : [defaults];
  const key = JSON.stringify([tunings, options, minutes]);

  async function run(): Promise<void> {
    if (!mounted || !createBot) return;
    const { runtime, playable } = mounted;
    const { signal } = (job.current = new AbortController());
    // Runs are deterministic, so those that the last playtest played need not be played again.
    const batchOf = (tuning: TuningValues): Batch => {
      const setup = runtime.setupFor(game, playable, { ...subject, options, tuning, seed: '' });
      const isSame = (batch: Batch): boolean =>
        batch.minutes === minutes && JSON.stringify(batch.setup) === JSON.stringify(setup);
      return copyOf(report?.batches.find(isSame) ?? newBatch(setup, minutes));
    };
    const batches = tunings.map(batchOf);
    let reportedAt = 0;
    const tell = (state: Report['state'], error?: string): void => {
      reportedAt = performance.now();
      setReport({ state, key, error, batches: batches.map(copyOf) });
    };

    tell('running');
    try {
      const rig = { runtime, playable, createBot, engine: await runtime.getEngine() };
      await runInSlices(playtest(rig, batches), signal, () => {
        if (performance.now() - reportedAt > REPORT_EVERY_MS) tell('running');
      });
      tell(signal.aborted ? 'cancelled' : 'done');
    } catch (error) {
      tell('failed', (error as Error).message);
    }
  }

  return {
    report,
    isStale: report !== undefined && report.key !== key,
    start: mounted && createBot && (() => void run()),
    cancel: () => job.current?.abort(),
  };
}
