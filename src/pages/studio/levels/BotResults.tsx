import { Eye } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { clockText } from '#kit/run/time.ts';
import { IconButton } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import { SKILL_CHOICES } from '../run/use-studio-choices';
import type { StudioRun } from '../run/use-studio-run';
import { TRIES, TRY_MINUTES, type SkillReport } from './bot-check';
import styles from './Levels.module.css';
import type { BotCheck } from './use-bot-check';

type Watch = StudioRun['watch'];

function Row({ report, watch }: { report: SkillReport; watch: Watch }): ReactNode {
  const { skill, clears, losses } = report;
  const median = clears[Math.floor(clears.length / 2)];
  return (
    <tr>
      <th scope="row">{SKILL_CHOICES.find(({ value }) => value === skill)?.label}</th>
      <td>{Math.round((100 * clears.length) / TRIES)}%</td>
      <td>{median ? clockText(median.ticks) : '–'}</td>
      <td>{losses.length}</td>
      <td>
        {median && (
          <IconButton
            icon={Eye}
            label={`Watch the ${skill} bot clear it`}
            onClick={() =>
              watch(
                median.setup,
                skill,
                `The ${skill} bot clears it in ${clockText(median.ticks)}.`,
              )
            }
          />
        )}
      </td>
    </tr>
  );
}

function Reports({ reports, watch }: { reports: SkillReport[]; watch: Watch }): ReactNode {
  const stopped = reports.reduce((sum, report) => sum + report.stopped, 0);
  const element = useRef<HTMLTableElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <>
      <table ref={element} aria-label="Bot figures" className={styles.results}>
        <thead>
          <tr>
            {['Bot', 'Cleared', 'Time', 'Lost'].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {reports.map((report) => (
            <Row key={report.skill} report={report} watch={watch} />
          ))}
        </tbody>
      </table>
      <p role="status" className={panel.note}>
        {reports.every(({ clears }) => clears.length === 0) && 'No bot cleared this level. '}
        Each bot tried {TRIES} times. Time is the median of the clears, and Lost counts lives.{' '}
        {stopped > 0 && `Tries stopped at ${TRY_MINUTES} minutes: ${stopped}. `}
        {reports.some(({ losses }) => losses.length > 0) &&
          'A cross on the level marks each life lost. '}
        These are bot figures, not how people will do.
      </p>
    </>
  );
}

export function BotResults({ check, watch }: { check: BotCheck; watch: Watch }): ReactNode {
  const { status, isStale } = check;
  if (status.state === 'running') {
    return (
      <progress
        aria-label="Bots' tries"
        value={status.progress?.done}
        max={status.progress?.total}
      />
    );
  }
  if (status.state === 'failed') {
    return (
      <p role="alert" className={panel.problem}>
        The check failed: {status.error}
      </p>
    );
  }
  return status.state === 'done' && !isStale && <Reports reports={status.result} watch={watch} />;
}
