import { ChartLine, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { classNames } from '#ui/class-names.ts';
import { Select } from '#ui/Select.tsx';
import panel from '../panel.module.css';
import { FigureCell } from '../playtest/FigureCell';
import playtest from '../playtest/Playtest.module.css';
import { SidesHead } from '../playtest/SidesHead';
import { SKILL_CHOICES } from '../run/use-studio-choices';
import styles from './Balance.module.css';
import { Chart } from './Chart';
import { JobStatusLine } from './JobStatusLine';
import type { ChartJob } from './use-chart';
import type { NumberEntry } from './value-steps';
import { fieldName, MEASURES } from './wording';

interface ChartPanelProps {
  chart: ChartJob;
  entries: readonly NumberEntry[];
  /** The key that is offered until the designer chooses one. */
  suggested: string | undefined;
}

export function ChartPanel({ chart, entries, suggested }: ChartPanelProps): ReactNode {
  const { status, chosen = suggested } = chart;
  const entry = entries.find(([key]) => key === chosen) ?? entries[0];
  const isRunning = status.state === 'running';
  const sweep = status.state === 'done' ? status.result : status.progress?.sweep;
  // A new chart would otherwise appear below the fold.
  const section = useRef<HTMLElement>(null);
  const isDrawing = isRunning && sweep !== undefined;
  useEffect(() => {
    if (isDrawing) section.current?.scrollIntoView({ block: 'nearest' });
  }, [isDrawing]);
  if (!entry) return null;

  return (
    <section ref={section} className={classNames(panel.stack, styles.across)}>
      <h2>Chart one value</h2>
      <div className={panel.line}>
        <Select
          label="Value to chart"
          className={panel.grow}
          value={entry[0]}
          options={entries.map(([value, field]) => ({ value, label: fieldName(field) }))}
          onChange={chart.choose}
        />
        <Button
          icon={isRunning ? X : ChartLine}
          onClick={isRunning ? chart.cancel : () => chart.draw(entry)}
        >
          {isRunning ? 'Stop chart' : 'Draw chart'}
        </Button>
      </div>
      <JobStatusLine label="Chart" status={status} />
      {sweep && (
        <>
          {chart.isStale && (
            <p className={panel.warning}>This chart is from before your latest change.</p>
          )}
          <Chart sweep={sweep} />
          <details className={styles.more}>
            <summary>As a table</summary>
            <table aria-label={MEASURES[sweep.measure].title} className={playtest.table}>
              <SidesHead
                title={sweep.entry[1].label}
                names={SKILL_CHOICES.map(({ label }) => label)}
              />
              <tbody>
                {sweep.values.map((value, index) => (
                  <tr key={value}>
                    <th scope="row">{value === sweep.present ? `${value} (now)` : value}</th>
                    {sweep.curves.map(({ skill, figures }) => (
                      <FigureCell key={skill} measure={sweep.measure} figure={figures[index]} />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </details>
        </>
      )}
    </section>
  );
}
