import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LevelProblem } from '#kit/levels/spec.ts';
import styles from './Problems.module.css';

function placeOf({ cells = [] }: LevelProblem): string {
  const [first] = cells;
  if (!first) return '';
  const more = cells.length > 1 ? ` and ${cells.length - 1} more` : '';
  return ` Row ${first.y + 1}, column ${first.x + 1}${more}.`;
}

/** What the checks say of the level being edited. */
export function Problems({ problems }: { problems: readonly LevelProblem[] }): ReactNode {
  return (
    <div role="status" aria-label="Checks" className={styles.checks}>
      {problems.length === 0 && (
        <p data-passes>
          <CircleCheck size={18} /> This level passes every check.
        </p>
      )}
      {problems.map((problem) => (
        <p key={problem.message}>
          <TriangleAlert size={18} /> {problem.message + placeOf(problem)}
        </p>
      ))}
    </div>
  );
}
