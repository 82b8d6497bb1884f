import { FlaskConical, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { SKILL_IDS } from '../../../game/bots/bot-runs';
import { Button } from '../../../ui/Button';
import { Select } from '../../../ui/Select';
import type { Editor } from '../editor/use-editor';
import panel from '../panel.module.css';
import type { RunChoices } from '../run/use-run-choices';
import type { TunedRun } from '../run/use-tuned-run';
import { RUNS_PER_SKILL } from './playtest';
import styles from './Playtest.module.css';
import { Results } from './Results';
import { warningsFor } from './summary';
import { usePlaytest, type Report } from './use-playtest';

const LIMITS = [
  { value: '1', label: '1 minute' },
  { value: '3', label: '3 minutes' },
  { value: '10', label: '10 minutes' },
];

function Progress({ report }: { report: Report }): ReactNode {
  const { state, batches, error } = report;
  const played = batches.reduce((sum, { runs }) => sum + runs.length, 0);
  const total = batches.length * SKILL_IDS.length * RUNS_PER_SKILL;
  const line = {
    running: played < total ? 'Playing…' : 'Checking whether runs ever end…',
    done: `Played ${total} runs.`,
    cancelled: `Cancelled after ${played} of ${total} runs.`,
    failed: `The game failed after ${played} runs: ${error}`,
  }[state];
  return (
    <div className={styles.progress}>
      <p role="status" className={state === 'failed' ? panel.problem : panel.note}>
        {line}
      </p>
      {state === 'running' && (
        <>
          <span className={panel.note}>
            {played} of {total}
          </span>
          <progress aria-label="Playtest" value={played} max={total} />
        </>
      )}
    </div>
  );
}

interface PlaytestProps {
  editor: Editor;
  choices: RunChoices;
  watch: TunedRun['watch'];
}

export function Playtest({ editor, choices, watch }: PlaytestProps): ReactNode {
  const [limit, setLimit] = useState('1');
  const { report, isStale, start, cancel } = usePlaytest(editor, choices, Number(limit));
  const isRunning = report?.state === 'running';
  const judged = report?.state === 'done' ? report.batches.at(-1) : undefined;

  return (
    <>
      <section className={panel.stack}>
        <h2>Is it still playable?</h2>
        <p className={panel.note}>
          Three bots play {RUNS_PER_SKILL} seeds each, with your values and with the defaults. These
          are bot figures: they show which way a change goes, not how people will do.
        </p>
        <div className={panel.line}>
          <Select
            label="Stop each run at"
            className={panel.grow}
            value={limit}
            options={LIMITS}
            onChange={setLimit}
          />
          <Button
            variant={isRunning ? 'secondary' : 'primary'}
            icon={isRunning ? X : FlaskConical}
            className={panel.grow}
            disabled={!start && !isRunning}
            onClick={isRunning ? cancel : start}
          >
            {isRunning ? 'Cancel' : 'Run playtest'}
          </Button>
        </div>
        {report && <Progress report={report} />}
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
      {report && <Results batches={report.batches} watch={watch} />}
    </>
  );
}
