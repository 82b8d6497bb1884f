import { useState } from 'react';
import { useJob, type Job } from '#game/bots/use-job.ts';
import type { Studio } from '../studio';
import type { Measure } from './figure';
import { playtest, type PlaytestProgress, type Side } from './playtest';
import { valuesKey } from './run-log';
import type { BotSetup, Design } from './use-bot-setup';
import { useReferences, type Reference } from './use-references';

/** The sides are the reference, then the edited game if it differs. */
export interface PlaytestJob extends Omit<Job<readonly Side[], PlaytestProgress>, 'start'> {
  readonly references: readonly Reference[];
  readonly reference: Reference;
  readonly choose: (reference: string) => void;
  readonly start: (measure: Measure, checked: Side['checked']) => void;
}

export function usePlaytest(studio: Studio, { design, designKey, load }: BotSetup): PlaytestJob {
  // The last two designs that were tested, the later first.
  const [attempts, setAttempts] = useState<readonly Design[]>([]);
  const [wanted, choose] = useState('');
  const previous = attempts.find((attempt) => JSON.stringify(attempt) !== designKey);
  const references = useReferences(studio, previous);
  const reference = references.find(({ value }) => value === wanted) ?? references[0];
  const job = useJob<readonly Side[], PlaytestProgress>(`${designKey} ${reference.value}`);

  function start(measure: Measure, checked: Side['checked']): void {
    setAttempts([design, ...(previous ? [previous] : [])]);
    void job.start(async () => {
      const [theirs, edited] = [await load(await reference.open()), await load(design)];
      const [theirKey, editedKey] = [theirs, edited].map(({ setup }) =>
        JSON.stringify([valuesKey(setup.tuning), setup.options, setup.levels]),
      );
      const first = { ...theirs, name: reference.name, runs: [] };
      if (theirKey === editedKey) return playtest([{ ...first, checked }], measure);
      return playtest([first, { ...edited, name: 'Edited', runs: [], checked }], measure);
    });
  }

  const isStale = job.status.state !== 'idle' && job.isStale;
  return { ...job, references, reference, isStale, choose, start };
}
