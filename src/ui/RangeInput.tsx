import { useRef, type ComponentProps, type ReactNode } from 'react';
import styles from './RangeInput.module.css';
import { useSlide } from './use-slide';

const THUMB_PX = 16;

interface RangeInputProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  min?: number;
  max: number;
  step?: number;
  value: number;
  onChange: (value: number) => void;
}

/** The browser's slider, which a finger can scroll from without moving it. */
export function RangeInput({ min = 0, step = 1, onChange, ...rest }: RangeInputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const { max, value } = rest;
  function onSlide(next: number): void {
    if (!input.current?.matches(':enabled')) return;
    input.current.focus({ preventScroll: true });
    if (next !== value) onChange(next);
  }
  const handlers = useSlide({ min, max, step, value, thumbPx: () => THUMB_PX, onSlide });
  return (
    <div className={styles.range} {...handlers}>
      <input
        ref={input}
        type="range"
        {...{ min, step, ...rest }}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}
