import type { ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './fields.module.css';

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  className?: string;
}

export function Switch({ label, checked, onChange, disabled, className }: SwitchProps): ReactNode {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      disabled={disabled}
      className={classNames(styles.switch, className)}
      onClick={() => onChange(!checked)}
    >
      {label}
      <span className={styles.track} />
    </button>
  );
}
