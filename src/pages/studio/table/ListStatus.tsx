import type { ReactNode } from 'react';
import panel from '../panel.module.css';

const MOST_PROBLEMS = 20;

interface ListStatusProps {
  problems: readonly string[];
  /** What will be played. */
  children: ReactNode;
}

export function ListStatus({ problems, children }: ListStatusProps): ReactNode {
  return (
    <div role="status" className={panel.stack}>
      <p>{children}</p>
      {problems.length > 0 && (
        <ul className={panel.problem}>
          {problems.slice(0, MOST_PROBLEMS).map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
          {problems.length > MOST_PROBLEMS && <li>And {problems.length - MOST_PROBLEMS} more.</li>}
        </ul>
      )}
    </div>
  );
}
