import { useId, type ReactNode } from 'react';
import { RangeInput } from './RangeInput';
import styles from './Slider.module.css';

interface SliderProps {
  label: string;
  value: number;
  min?: number;
  onChange: (value: number) => void;
}

/** A percentage, in steps of five. */
export function Slider({ label, value, min = 0, onChange }: SliderProps): ReactNode {
  const id = useId();
  return (
    <div className={styles.slider}>
      <label htmlFor={id}>{label}</label>
      <RangeInput
        id={id}
        min={min}
        max={100}
        step={5}
        value={value}
        aria-valuetext={`${value}%`}
        onChange={onChange}
      />
      <span aria-hidden>{value}%</span>
    </div>
  );
}
