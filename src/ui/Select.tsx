import { ChevronDown } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { ChoiceProps } from './choice';
import { classNames } from './class-names';
import styles from './fields.module.css';

export function Select<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, hideLabel, value, options, onChange, disabled, className } = props;
  const id = useId();
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : styles.label}>
        {label}
      </label>
      <div className={styles.select}>
        <select
          id={id}
          value={value}
          disabled={disabled}
          onChange={(event) => onChange(event.target.value as Value)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
        <ChevronDown size={18} />
      </div>
    </div>
  );
}
