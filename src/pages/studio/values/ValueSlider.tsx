import { useRef, type CSSProperties, type ReactNode } from 'react';
import type { NumberField } from '#kit/tuning/schema.ts';
import { useSlide } from '#ui/use-slide.ts';
import { focusGame } from '../focus';
import styles from './ValueSlider.module.css';

interface ValueSliderProps {
  field: Pick<NumberField, 'min' | 'max' | 'step' | 'unit'>;
  name: string;
  describedBy?: string;
  value: number;
  fallback: number;
  /** Changes with the same `gesture` belong to one drag, or to one held key. */
  onChange: (value: number, gesture: object) => void;
}

/**
 * The input serves keyboards and screen readers. Pointers are handled round it, because a native
 * drag takes the focus, and with it the keys, from the game.
 */
export function ValueSlider(props: ValueSliderProps): ReactNode {
  const { field, value, fallback, onChange } = props;
  const { min, max, step, unit } = field;
  const rail = useRef<HTMLDivElement>(null);
  const keyPress = useRef({});
  const shareOf = (amount: number): number =>
    Math.min(1, Math.max(0, (amount - min) / (max - min)));

  const handlers = useSlide({
    min,
    max,
    step,
    value,
    thumbPx: (slider) => slider.offsetWidth - (rail.current?.offsetWidth ?? 0),
    onSlide(next, gesture) {
      // First, so that a number half typed beside it does not land on top.
      focusGame();
      onChange(next, gesture);
    },
  });

  return (
    <div
      className={styles.slider}
      style={{ '--value': shareOf(value), '--default': shareOf(fallback) } as CSSProperties}
      {...handlers}
    >
      <input
        type="range"
        aria-label={props.name}
        aria-describedby={props.describedBy}
        aria-valuetext={`${value} ${unit}`.trim()}
        {...{ min, max, step, value }}
        onKeyDown={({ repeat }) => {
          if (!repeat) keyPress.current = {};
        }}
        onChange={({ target }) => onChange(target.valueAsNumber, keyPress.current)}
      />
      <div ref={rail} className={styles.rail} />
    </div>
  );
}
