import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './PasswordAdvice.module.css';
import { passwordStrength } from './validation';

const STEPS = [1, 2, 3, 4];

export function StrengthBar({ password }: { password: string }): ReactNode {
  const { points, label } = passwordStrength(password);
  return (
    <div className={styles.advice} data-tone={label} aria-live="polite">
      {password && (
        <>
          <div
            role="meter"
            aria-label="Strength"
            aria-valuemin={0}
            aria-valuemax={STEPS.length}
            aria-valuenow={points}
            aria-valuetext={label}
            className={styles.bar}
          >
            {STEPS.map((step) => (
              <span key={step} data-lit={step <= points} />
            ))}
          </div>
          <span className={styles.word}>{label}</span>
        </>
      )}
    </div>
  );
}

export function MatchIndicator(props: { password: string; confirmation: string }): ReactNode {
  const match = props.password === props.confirmation;
  return (
    <p className={styles.advice} data-tone={match ? 'Strong' : 'Weak'} aria-live="polite">
      {props.confirmation && (
        <>
          {match ? <Check size={16} /> : <X size={16} />}
          {match ? 'Passwords match' : "Passwords don't match"}
        </>
      )}
    </p>
  );
}
