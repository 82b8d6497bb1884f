import { useId, type ReactNode } from 'react';
import type { ChoiceProps } from './choice';
import { classNames } from './class-names';
import styles from './fields.module.css';

/** A row of native radio buttons, so the arrow keys work as everywhere else. */
export function SegmentedControl<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className={classNames(styles.field, props.className)}>
      <span id={id} className={props.hideLabel ? 'visually-hidden' : styles.label}>
        {props.label}
      </span>
      <div role="radiogroup" aria-labelledby={id} className={styles.segments}>
        {props.options.map(({ value, label, icon: Icon }) => (
          <label key={value} className={styles.segment}>
            <input
              type="radio"
              name={id}
              value={value}
              checked={value === props.value}
              disabled={props.disabled}
              onChange={() => props.onChange(value)}
            />
            {Icon && <Icon size={18} />}
            {label}
          </label>
        ))}
      </div>
    </div>
  );
}
