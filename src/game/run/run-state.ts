import { atom, type Atom, type PrimitiveAtom } from 'jotai';
import type { FinishReport } from '#account/progress/finish.ts';
import type { Race } from '#runs/ranking/race.ts';
import type { FinishedRun, RunRecord } from '#runs/record/record.ts';
import type { Judgement } from './judge-finish';

export interface Finish {
  readonly run: FinishedRun;
  readonly race?: Race;
  /** What it changed in its owner's progress, once it is recorded. */
  readonly report?: FinishReport;
  /** Its race or medal, once that is decided. */
  readonly judgement?: Judgement;
}

/** What the play page shows of its run. */
export interface RunState {
  readonly record: PrimitiveAtom<RunRecord | undefined>;
  /** From the end of a run until the next one is built. */
  readonly finish: PrimitiveAtom<Finish | undefined>;
  /** From 0 to 1, while a run is played up to where it was left. */
  readonly rebuilding: PrimitiveAtom<number | undefined>;
  readonly isRebuilding: Atom<boolean>;
}

export function createRunState(): RunState {
  const rebuilding = atom<number>();
  const isRebuilding = atom((get) => get(rebuilding) !== undefined);
  return { record: atom<RunRecord>(), finish: atom<Finish>(), rebuilding, isRebuilding };
}
