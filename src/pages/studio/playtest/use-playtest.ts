import { useRef, useState } from 'react';
import type { RunSetup } from '#kit/contract/run.ts';
import { useJob, type Job } from '#game/bots/use-job.ts';
import type { Studio } from '../studio';
import { newBatch, playtest, type Batch } from './playtest';
import { useBotSetup, type Design } from './use-bot-setup';
import { useReferences, type Reference } from './use-references';

const KEPT_BATCHES = 8;

interface Attempt {
  readonly design: Design;
  readonly key: string;
}

/** The batches are the reference's, then the edited game's if it differs. */
export interface Playtest extends Omit<Job<Batch[], Batch[]>, 'start'> {
  readonly references: readonly Reference[];
  readonly reference: Reference;
  readonly start: () => void;
}

/** Equal for setups that play alike, in whatever order their values are. */
function keyOf({ tuning, options, levels }: RunSetup): string {
  const values = Object.entries(tuning).map(String).sort();
  return JSON.stringify([values, options, levels]);
}

export function usePlaytest(studio: Studio, wanted: string, minutes: number): Playtest {
  const { design, designKey, load } = useBotSetup(studio);
  // The last two designs that were tested, the later first.
  const [attempts, setAttempts] = useState<readonly Attempt[]>([]);
  const previous = attempts.find((attempt) => attempt.key !== designKey);
  const references = useReferences(studio, previous?.design);
  const reference = references.find(({ value }) => value === wanted) ?? references[0];
  const job = useJob<Batch[], Batch[]>(JSON.stringify([designKey, reference.value, minutes]));
  const kept = useRef<Batch[]>([]);

  /** Runs are deterministic, so those that an earlier playtest played need not be played again. */
  function batchOf(name: string, setup: RunSetup): Batch {
    const isSame = (one: Batch): boolean =>
      one.minutes === minutes && keyOf(one.setup) === keyOf(setup);
    const batch = kept.current.find(isSame) ?? newBatch(name, setup, minutes);
    kept.current = [batch, ...kept.current.filter((one) => one !== batch)].slice(0, KEPT_BATCHES);
    return { ...batch, name };
  }

  function start(): void {
    setAttempts([{ design, key: designKey }, ...(previous ? [previous] : [])]);
    void job.start(async () => {
      const { game, setupOf } = await load();
      const [theirs, edited] = [setupOf(await reference.open()), setupOf(design)];
      const batches = [batchOf(reference.name, theirs)];
      if (keyOf(edited) !== keyOf(theirs)) batches.push(batchOf('Edited', edited));
      return playtest(game, batches);
    });
  }

  const isStale = job.status.state !== 'idle' && job.isStale;
  return { ...job, references, reference, isStale, start };
}
