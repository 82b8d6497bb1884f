import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import type { Editor } from '../editor/use-editor';
import panel from '../panel.module.css';
import styles from './Balance.module.css';
import { TOLERANCE } from '../playtest/figure';
import type { Finding } from './use-search';
import { numberFields } from './value-steps';
import { amountText, fieldName, figureText, MEASURES } from './wording';

interface FindingCardProps {
  finding: Finding;
  designKey: string;
  editor: Editor;
}

const ADVICE = {
  unsure:
    'The margin still reaches outside the goal. Apply the nearest values and search again, or tick others.',
  missed: 'Apply the nearest values and search again, to go on from them.',
  unreachable: 'Tick more values, or choose a goal nearer to this result.',
};

function headline({ conclusion, aim }: Finding, hasChanges: boolean): string {
  const target = amountText(aim.measure, aim.target);
  return {
    met: hasChanges
      ? `Goal met: ${target}`
      : `The present values already meet the goal of ${target}`,
    unsure: `Not sure whether the goal of ${target} is met`,
    missed: `The search could not get within ${100 * TOLERANCE}% of ${target}`,
    unreachable: `The goal of ${target} is out of reach with the ticked values`,
  }[conclusion];
}

/** What a search came to, and the values that it changed or would change. */
export function FindingCard({ finding, designKey, editor }: FindingCardProps): ReactNode {
  const { conclusion, aim, rules, start, changes, after, designKeys } = finding;
  const changed = numberFields(rules).filter(([key]) => key in changes);
  const isApplied = changed.every(([key]) => editor.running[key] === changes[key]);
  const { measure, skill } = aim;

  return (
    <div className={styles.finding} data-met={conclusion === 'met' || undefined}>
      <h3>{headline(finding, changed.length > 0)}</h3>
      <p>
        {conclusion === 'met' ? 'The' : 'Nearest result: the'} {skill} bot {MEASURES[measure].verb}{' '}
        <b>{figureText(measure, after)}</b> on {after.runs.toLocaleString('en')} seeds that the
        search did not use.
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
      {conclusion !== 'met' && <p className={panel.note}>{ADVICE[conclusion]}</p>}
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
