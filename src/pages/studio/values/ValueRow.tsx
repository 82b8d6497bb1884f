import { RotateCcw, X } from 'lucide-react';
import { memo, useId, useRef, type ReactNode } from 'react';
import type { Field, TuningValue } from '#kit/tuning/schema.ts';
import { IconButton } from '#ui/Button.tsx';
import { Switch } from '#ui/Switch.tsx';
import type { Action } from '../editor/history';
import { TextField } from '../TextField';
import { readTyped } from './typed-value';
import styles from './Values.module.css';
import { ValueSlider } from './ValueSlider';

interface ValueRowProps {
  name: string;
  field: Field;
  /** As typed, which may be bad. */
  value: TuningValue;
  running: TuningValue;
  fallback: TuningValue;
  fault: string | undefined;
  dispatch: (action: Action) => void;
  /** For a level's value, in place of Reset. */
  onRemove?: () => void;
}

function show(value: TuningValue): string {
  if (typeof value !== 'boolean') return String(value);
  return value ? 'on' : 'off';
}

export const ValueRow = memo(function ValueRow(props: ValueRowProps): ReactNode {
  const { name, field, value, running, fallback, fault, dispatch, onRemove } = props;
  const id = useId();
  const picking = useRef({});
  const changed = value !== fallback;
  const fullName = `${field.group}: ${field.label}`;
  const set = (next: TuningValue, gesture?: object): void =>
    dispatch({ type: 'change', values: { [name]: next }, gesture });

  return (
    <div
      className={styles.row}
      data-changed={changed || undefined}
      data-fault={fault !== undefined || undefined}
    >
      <div className={styles.head}>
        {field.kind === 'toggle' ? (
          <Switch label={field.label} checked={running === true} onChange={set} />
        ) : (
          <>
            <span className={styles.label}>{field.label}</span>
            {field.kind === 'color' ? (
              <input
                type="color"
                aria-label={fullName}
                value={String(running)}
                className={styles.swatch}
                onClick={() => (picking.current = {})}
                onChange={({ target }) => set(target.value, picking.current)}
              />
            ) : (
              <span className={styles.unit}>{field.unit}</span>
            )}
            <TextField
              aria-label={`${fullName}, typed`}
              aria-describedby={id}
              aria-invalid={fault !== undefined}
              className={styles.typed}
              value={String(value)}
              onCommit={(text) => set(readTyped(text, field))}
            />
          </>
        )}
        {onRemove ? (
          <IconButton icon={X} label={`Remove ${fullName}`} onClick={onRemove} />
        ) : (
          <IconButton
            icon={RotateCcw}
            label={`Reset ${fullName}`}
            aria-disabled={!changed}
            tabIndex={changed ? 0 : -1}
            className={styles.reset}
            onClick={() => set(fallback)}
          />
        )}
      </div>
      {field.kind === 'number' && (
        <div className={styles.range}>
          <span>{field.min}</span>
          <ValueSlider
            field={field}
            name={fullName}
            describedBy={id}
            value={Number(typeof value === 'number' ? value : running)}
            fallback={Number(fallback)}
            onChange={set}
          />
          <span>{field.max}</span>
        </div>
      )}
      <div id={id}>
        <p className={styles.meaning}>{field.meaning}</p>
        <p className={styles.facts}>
          <code>{name}</code>
          <span className={styles.default}>
            {changed ? 'Changed from' : 'Default'} {show(fallback)}
          </span>
          {field.restarts && <span>Restarts the run</span>}
        </p>
        {fault !== undefined && (
          <p role="alert" className={styles.fault}>
            {fault} The game keeps {show(running)}.
          </p>
        )}
      </div>
    </div>
  );
});
