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

interface ProblemsProps {
  problems: readonly LevelProblem[];
  /** A warning, which does not stop the level from being played or shared. */
  doubt?: string;
}

/** What the checks say of the level being edited. */
export function Problems({ problems, doubt }: ProblemsProps): ReactNode {
  return (
    <div role="status" aria-label="Checks" className={styles.checks}>
      {doubt && (
        <p data-doubt>
          <TriangleAlert size={18} /> {doubt}
        </p>
      )}
      {problems.length === 0 && !doubt && (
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
