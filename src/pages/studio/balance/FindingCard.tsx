import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import type { Editor } from '../editor/use-editor';
import panel from '../panel.module.css';
import styles from './Balance.module.css';
import { TOLERANCE } from './aim';
import { CHECK_SEEDS } from './search';
import type { Finding } from './use-search';
import { numberFields } from './value-steps';
import { amountText, fieldName, figureText, MEASURES } from './wording';

interface FindingCardProps {
  finding: Finding;
  designKey: string;
  editor: Editor;
}

function headline({ conclusion, aim }: Finding, hasChanges: boolean): string {
  const target = amountText(aim.measure, aim.target);
  return {
    met: hasChanges
      ? `Goal met: ${target}`
      : `The present values already meet the goal of ${target}`,
    missed: `The search could not get within ${100 * TOLERANCE}% of ${target}`,
    unreachable: `The goal of ${target} is out of reach with the ticked values`,
  }[conclusion];
}

/** What a search came to, and the values that it changed or would change. */
export function FindingCard({ finding, designKey, editor }: FindingCardProps): ReactNode {
  const { conclusion, aim, rules, start, changes, before, after, checks, designKeys } = finding;
  const changed = numberFields(rules).filter(([key]) => key in changes);
  const isApplied = changed.every(([key]) => editor.running[key] === changes[key]);
  const { measure, skill } = aim;

  return (
    <div className={styles.finding} data-met={conclusion === 'met' || undefined}>
      <h3>{headline(finding, changed.length > 0)}</h3>
      <p>
        {conclusion === 'met' ? 'The' : 'Nearest result: the'} {skill} bot {MEASURES[measure].verb}{' '}
        <b>{figureText(measure, after)}</b> on {CHECK_SEEDS} seeds that the search did not use
        {changed.length > 0 && `, against ${figureText(measure, before)} before`}.
      </p>
      {changed.length > 0 && (
        <ul aria-label="Changed values">
          {changed.map(([key, field]) => (
            <li key={key}>
              {fieldName(field)}
              <span>
                {start[key]} → <b>{changes[key]}</b> {field.unit}
              </span>
            </li>
          ))}
        </ul>
      )}
      {checks > 1 && (
        <p className={panel.note}>
          This was check {checks}. The search went on after each one that missed.
        </p>
      )}
      {conclusion === 'unreachable' && (
        <p className={panel.note}>Tick more values, or choose a goal nearer to this result.</p>
      )}
      {conclusion === 'missed' && changed.length > 0 && (
        <p className={panel.note}>Apply these values and search again, to go on from them.</p>
      )}
      {!designKeys.includes(designKey) && (
        <p className={panel.warning}>These figures are from before your latest change.</p>
      )}
      {changed.length > 0 &&
        (isApplied ? (
          <p className={panel.success}>Applied as one step, which Undo takes back.</p>
        ) : (
          <Button onClick={() => editor.dispatch({ type: 'change', values: changes })}>
            Apply these values
          </Button>
        ))}
    </div>
  );
}
