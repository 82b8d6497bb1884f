import { RefreshCw, X } from 'lucide-react';
import { useId, type CSSProperties, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import styles from './Balance.module.css';
import type { Effect } from './effects';
import { differenceOf, type Figure, type Measure } from '../playtest/figure';
import { JobStatusLine } from './JobStatusLine';
import type { MeasuredEffects } from './use-effects';
import type { NumberEntry } from './value-steps';
import { fieldName, figureText } from './wording';

interface ValueTicksProps {
  entries: readonly NumberEntry[];
  measure: Measure;
  measured: MeasuredEffects;
  keys: readonly string[];
  onChange: (keys: readonly string[]) => void;
}

function triedText(measure: Measure, { tried, changesPlay }: Effect, present: Figure): string {
  const text = tried.map(({ value, figure }) => `at ${value}: ${figureText(measure, figure)}`);
  const [one = present, other = present] = tried.map(({ figure }) => figure);
  if (['alike', 'unsure'].includes(differenceOf(measure, one, other)))
    text.push('within the margin');
  if (!changesPlay) text.push('changes only the points');
  return text.join(' · ');
}

/** A tick box for every number, under those that were measured to matter most. */
export function ValueTicks(props: ValueTicksProps): ReactNode {
  const { entries, measure, measured, keys, onChange } = props;
  const { status, effects, isStale } = measured;
  const id = useId();
  const strongest = effects?.strongest ?? [];
  const others = entries.filter(([key]) => !strongest.some(({ entry }) => entry[0] === key));
  const othersTicked = others.filter(([key]) => keys.includes(key)).length;
  const isRunning = status.state === 'running';

  const tick = ([key, field]: NumberEntry, effect?: Effect): ReactNode => (
    <label key={key} className={styles.tick}>
      <input
        type="checkbox"
        aria-label={fieldName(field)}
        aria-describedby={`${id}-${key}`}
        checked={keys.includes(key)}
        onChange={({ target }) =>
          onChange(target.checked ? [...keys, key] : keys.filter((other) => other !== key))
        }
      />
      <b>{fieldName(field)}</b>
      {effect && <i style={{ '--strength': effect.strength } as CSSProperties} />}
      <small id={`${id}-${key}`}>
        {effect && effects ? triedText(measure, effect, effects.present) : field.meaning}
      </small>
    </label>
  );

  return (
    <section className={panel.stack}>
      <h2>Values that may move</h2>
      {effects && (
        <p className={panel.note}>
          {strongest.length > 0
            ? 'These seem to matter most to this bot. Each was played lower and higher.'
            : 'A small change to any one value made no difference in the runs played.'}
        </p>
      )}
      <JobStatusLine label="Measuring" status={status} />
      <div>{strongest.map((effect) => tick(effect.entry, effect))}</div>
      {(!effects || isStale) && (
        <Button
          variant="quiet"
          icon={isRunning ? X : RefreshCw}
          onClick={isRunning ? measured.cancel : measured.measureAgain}
        >
          {isRunning ? 'Stop measuring' : 'Measure again'}
        </Button>
      )}
      <details className={styles.more}>
        <summary>
          {strongest.length > 0 ? 'Other values' : 'All values'}
          {othersTicked > 0 && ` (${othersTicked} ticked)`}
        </summary>
        {others.map((entry) => tick(entry))}
      </details>
    </section>
  );
}
