import { Eye } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { clockText } from '#kit/run/time.ts';
import { IconButton } from '#ui/Button.tsx';
import { JobStatusLine } from '../balance/JobStatusLine';
import panel from '../panel.module.css';
import { FigureCell } from '../playtest/FigureCell';
import { SidesHead } from '../playtest/SidesHead';
import { SKILL_CHOICES } from '../run/use-studio-choices';
import type { StudioRun } from '../run/use-studio-run';
import { TRIES, TRY_MINUTES, type SkillReport } from './bot-check';
import styles from './Levels.module.css';
import type { BotCheck } from './use-bot-check';

type Watch = StudioRun['watch'];

function Row({ report, watch }: { report: SkillReport; watch: Watch }): ReactNode {
  const { skill, cleared, time, lost, typical } = report;
  return (
    <tr>
      <th scope="row">{SKILL_CHOICES.find(({ value }) => value === skill)?.label}</th>
      <FigureCell measure="wins" figure={cleared} />
      <FigureCell measure="time" figure={typical && time} />
      <FigureCell measure="score" figure={lost} />
      <td>
        {typical && (
          <IconButton
            icon={Eye}
            label={`Watch the ${skill} bot clear it`}
            onClick={() =>
              watch(
                typical.setup,
                skill,
                `The ${skill} bot clears it in ${clockText(typical.ticks)}.`,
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
        <SidesHead title="Bot" names={['Cleared', 'Time', 'Lost']} />
        <tbody>
          {reports.map((report) => (
            <Row key={report.skill} report={report} watch={watch} />
          ))}
        </tbody>
      </table>
      <p role="status" className={panel.note}>
        {reports.every(({ typical }) => !typical) && 'No bot cleared this level. '}
        {reports.some(({ typical }) => typical) &&
          !reports.some(({ hasEveryStar }) => hasEveryStar) &&
          'No bot earned all three stars. '}
        {reports.some(({ short }) => short > 0) &&
          'The game can end before this goal is reached, so it may be too high. '}
        Each bot tried {TRIES} times. Time to clear and lives lost are medians. Brackets hold the
        margins, and a difference within them may be chance.{' '}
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
  if (status.state !== 'done') return <JobStatusLine label="Bots' tries" status={status} />;
  return !isStale && <Reports reports={status.result} watch={watch} />;
}
