import { useMemo, type ReactNode } from 'react';
import { formatNumber } from '#lib/format-number.ts';
import { ButtonLink } from '#ui/Button.tsx';
import { usePageTitle } from '#ui/use-page-title.ts';
import { OpenReplay } from '../OpenReplay';
import type { FoundLink } from './find-links';
import { rankRuns } from './rank-runs';
import { RunTable } from './RunTable';
import styles from './Tables.module.css';
import { useChecks, type Checks } from './use-checks';

function Refused({ refused }: Pick<Checks, 'refused'>): ReactNode {
  return (
    <section className={styles.panel}>
      <h2>Not counted</h2>
      <ul>
        {refused.map(({ source, name, problem }, index) => (
          <li key={index}>
            <b>
              <bdi>{source}</bdi> {name && <bdi>({name})</bdi>}
            </b>
            {problem}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Every run in a chat or a pile of files, played back and ranked. */
export function Tables({ links }: { links: readonly FoundLink[] }): ReactNode {
  usePageTitle('Table of runs');
  const checks = useChecks(links);
  const isDone = typeof checks === 'object';
  const tables = useMemo(() => (isDone ? rankRuns(checks.entries) : []), [checks, isDone]);
  const counted = tables.reduce((sum, { rows }) => sum + rows.length, 0);
  return (
    <div className={styles.page}>
      <header>
        <h1>Table of runs</h1>
        <ButtonLink to="/replay">New table</ButtonLink>
      </header>
      <p role="status">
        {isDone
          ? `Verified by playback: ${formatNumber(counted)}. Not counted: ${formatNumber(checks.refused.length)}.`
          : 'Playing the runs back…'}
      </p>
      {!isDone && <progress aria-label="Runs played back" value={checks} max={links.length} />}
      {tables.map((table) => (
        <RunTable key={table.key} table={table} />
      ))}
      {isDone && checks.refused.length > 0 && <Refused refused={checks.refused} />}
      {isDone && <p>Playback proves that a run is legal, not who played it.</p>}
      <OpenReplay table={links} />
    </div>
  );
}
