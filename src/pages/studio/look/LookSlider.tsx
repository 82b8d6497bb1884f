import type { ReactNode } from 'react';
import type { NumberField } from '#kit/tuning/schema.ts';
import { ValueSlider } from '../values/ValueSlider';
import styles from './Picker.module.css';

interface LookSliderProps {
  field: Pick<NumberField, 'label' | 'min' | 'max' | 'step' | 'unit'>;
  value: number;
  usual: number;
  onChange: (value: number, gesture: object) => void;
}

export function LookSlider({ field, value, usual, onChange }: LookSliderProps): ReactNode {
  return (
    <div className={styles.slider}>
      <span aria-hidden>{field.label}</span>
      <ValueSlider
        {...{ field, value }}
        name={field.label}
        fallback={usual}
        onChange={(next, gesture) => next !== value && onChange(next, gesture)}
      />
    </div>
  );
}
