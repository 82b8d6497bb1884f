import { FlaskConical, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SKILL_IDS } from '#game/bots/bot-runs.ts';
import { Button } from '#ui/Button.tsx';
import { Select } from '#ui/Select.tsx';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import { JobProgress } from './JobProgress';
import { RUNS_PER_SKILL, type Batch } from './playtest';
import styles from './Playtest.module.css';
import { Results } from './Results';
import { warningsFor } from './summary';
import { usePlaytest, type Playtest as State } from './use-playtest';

const LIMITS = [
  { value: '1', label: '1 minute' },
  { value: '3', label: '3 minutes' },
  { value: '10', label: '10 minutes' },
];

function PlaytestProgress(props: {
  status: State['status'];
  batches: readonly Batch[];
}): ReactNode {
  const { status, batches } = props;
  const played = batches.reduce((sum, { runs }) => sum + runs.length, 0);
  const total = Math.max(1, batches.length) * SKILL_IDS.length * RUNS_PER_SKILL;
  if (status.state === 'failed') {
    const text = `The playtest failed after ${played} runs: ${status.error}`;
    return <JobProgress label="Playtest" text={text} isFailure />;
  }
  const text = {
    idle: '',
    running: played < total ? 'Playing…' : 'Checking whether runs ever end…',
    done: `Played ${total} runs.`,
    cancelled: `Cancelled after ${played} of ${total} runs.`,
  }[status.state];
  const bar = { value: played, max: total, text: `${played} of ${total}` };
  return (
    <JobProgress label="Playtest" text={text} bar={status.state === 'running' ? bar : undefined} />
  );
}

export function Playtest(studio: Studio): ReactNode {
  const [limit, setLimit] = useState('1');
  const [wanted, setWanted] = useState('');
  const { status, references, reference, isStale, start, cancel } = usePlaytest(
    studio,
    wanted,
    Number(limit),
  );
  const isRunning = status.state === 'running';
  const batches = (status.state === 'done' ? status.result : status.progress) ?? [];
  const judged = status.state === 'done' ? batches.at(-1) : undefined;

  return (
    <>
      <section className={panel.stack}>
        <h2>Is it still playable?</h2>
        <p className={panel.note}>
          Three bots play {RUNS_PER_SKILL} seeds each, on your game and on another to compare it
          with. These are bot figures: they show which way a change goes, not how people will do.
        </p>
        <div className={styles.choices}>
          <Select
            label="Compare with"
            value={reference.value}
            options={references}
            onChange={setWanted}
          />
          <Select label="Stop each run at" value={limit} options={LIMITS} onChange={setLimit} />
        </div>
        <Button
          variant={isRunning ? 'secondary' : 'primary'}
          icon={isRunning ? X : FlaskConical}
          onClick={isRunning ? cancel : start}
        >
          {isRunning ? 'Cancel' : 'Run playtest'}
        </Button>
        <PlaytestProgress status={status} batches={batches} />
        {isStale && (
          <p className={panel.warning}>These figures are from before your latest change.</p>
        )}
        {judged &&
          warningsFor(judged).map((warning) => (
            <p key={warning} role="alert" className={panel.problem}>
              {warning}
            </p>
          ))}
      </section>
      {batches.length > 0 && <Results batches={batches} watch={studio.run.watch} />}
    </>
  );
}
