import { FlaskConical, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { Select } from '#ui/Select.tsx';
import { JobStatusLine } from '../balance/JobStatusLine';
import panel from '../panel.module.css';
import { Results, type ResultsProps } from './Results';
import { warningsFor } from './summary';
import type { PlaytestJob } from './use-playtest';

type PlaytestProps = Omit<ResultsProps, 'sides'> & { job: PlaytestJob; onStart: () => void };

export function Playtest({ job, onStart, ...shown }: PlaytestProps): ReactNode {
  const { status } = job;
  const isRunning = status.state === 'running';
  const sides = (status.state === 'done' ? status.result : status.progress?.sides) ?? [];
  const judged = status.state === 'done' ? sides.at(-1) : undefined;
  const played = sides.reduce((sum, { runs }) => sum + runs.length, 0);

  return (
    <section className={panel.stack}>
      <h2>Playtest</h2>
      <div className={panel.line}>
        <Select
          label="Compare with"
          className={panel.grow}
          value={job.reference.value}
          options={job.references}
          onChange={job.choose}
        />
        <Button icon={isRunning ? X : FlaskConical} onClick={isRunning ? job.cancel : onStart}>
          {isRunning ? 'Stop playtest' : 'Run playtest'}
        </Button>
      </div>
      <JobStatusLine label="Playtest" status={status} done={`Played ${played} runs.`} />
      {status.state === 'idle' && (
        <p className={panel.note}>All three bots play both games, to see what your changes did.</p>
      )}
      {job.isStale && (
        <p className={panel.warning}>These figures are from before your latest change.</p>
      )}
      {judged &&
        warningsFor(judged.runs).map((warning) => (
          <p key={warning} role="alert" className={panel.problem}>
            {warning}
          </p>
        ))}
      {played > 0 && <Results sides={sides} {...shown} />}
    </section>
  );
}
