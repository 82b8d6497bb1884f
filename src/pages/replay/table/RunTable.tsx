import { MonitorPlay } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { MODE_NAMES } from '#kit/contract/entry.ts';
import { modeOf, optionsFor } from '#kit/contract/modes.ts';
import { formatNumber } from '#lib/format-number.ts';
import { formatTieBreak, formatTime } from '#runs/ranking/format-result.ts';
import { watchTarget } from '#runs/record/links.ts';
import { ButtonLink } from '#ui/Button.tsx';
import type { VerifiedRun } from './check-link';
import type { Row, Table } from './rank-runs';
import styles from './Tables.module.css';

function rulesOf({ game, variant, tuned, recording: { setup } }: VerifiedRun): string[] {
  const chosen = optionsFor(modeOf(game, setup.mode), setup.levels).flatMap((option) =>
    option.choices
      .filter(({ value }) => !option.comfort && value === setup.options[option.id])
      .map(({ label }) => `${option.label}: ${label}`),
  );
  return [
    ...(variant ? [game.title] : []),
    MODE_NAMES[setup.mode],
    ...(setup.level ? [`Level ${setup.level}`] : []),
    ...chosen,
    ...(tuned && !variant ? ['Own tuning'] : []),
  ];
}

function CourseNote({ row: { place, run } }: { row: Row }): ReactNode {
  if (!place) {
    return 'Each was played on another course, so they are not ranked. Beat this run, beside a replay, gives the same course.';
  }
  if (run.course === undefined) return 'Every word of the list, in any order';
  return (
    <>
      Seed “<bdi>{run.course}</bdi>”
    </>
  );
}

function RunRow({ row, hasWords }: { row: Row; hasWords: boolean }): ReactNode {
  const { run, source, place, assisted } = row;
  const { game, result, recording } = run;
  const { mode } = recording.setup;
  const [name, ...others] = row.names;
  return (
    <tr>
      {place && <td className={styles.place}>{place}</td>}
      <th scope="row">
        <bdi>{name ?? 'No name'}</bdi> {assisted && <span className={styles.badge}>Assisted</span>}
        {!name && (
          <small>
            <bdi>{source}</bdi>
          </small>
        )}
        {others.length > 0 && (
          <small>
            Also sent as <bdi>{others.join(', ')}</bdi>
          </small>
        )}
      </th>
      <td className={styles.score}>
        {formatNumber(result.score)}
        {result.tieBreak !== result.ticks && (
          <small>{formatTieBreak({ game, mode }, result)}</small>
        )}
      </td>
      <td className={styles.time}>{formatTime(result.ticks)}</td>
      {hasWords && (
        <td className={styles.words}>
          <bdi>{result.missed?.join(', ') || 'None'}</bdi>
        </td>
      )}
      <td className={styles.watch}>
        <ButtonLink
          {...watchTarget(run.code)}
          icon={MonitorPlay}
          aria-label={`Watch: ${name ?? source}`}
        >
          Watch
        </ButtonLink>
      </td>
    </tr>
  );
}

export function RunTable({ table: { rows } }: { table: Table }): ReactNode {
  const headingId = useId();
  const [first] = rows;
  const { game, variant } = first.run;
  const hasWords = rows.some(({ run }) => run.course === undefined || run.result.missed);
  return (
    <section className={styles.panel}>
      <h2 id={headingId}>
        <bdi>{variant?.name ?? game.title}</bdi>
      </h2>
      <p>{rulesOf(first.run).join(' · ')}</p>
      <p>
        <CourseNote row={first} />
      </p>
      <table aria-labelledby={headingId}>
        <thead>
          <tr>
            {first.place && <th scope="col">Place</th>}
            <th scope="col">Name</th>
            <th scope="col">Score</th>
            <th scope="col">Time</th>
            {hasWords && <th scope="col">Words missed</th>}
            <th scope="col">
              <span className="visually-hidden">Replay</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <RunRow key={row.run.code} {...{ row, hasWords }} />
          ))}
        </tbody>
      </table>
    </section>
  );
}
