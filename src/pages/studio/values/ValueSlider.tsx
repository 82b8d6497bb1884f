import { useRef, type CSSProperties, type PointerEvent, type ReactNode } from 'react';
import type { NumberField } from '#kit/tuning/schema.ts';
import { focusGame } from '../focus';
import styles from './ValueSlider.module.css';

/** A finger that has moved less than this may be about to scroll the list. */
const TOUCH_SLOP_PX = 6;

interface ValueSliderProps {
  field: NumberField;
  name: string;
  describedBy: string;
  value: number;
  fallback: number;
  /** Changes with the same `gesture` belong to one drag, or to one held key. */
  onChange: (value: number, gesture: object) => void;
}

function valueAt(share: number, { min, max, step }: NumberField): number {
  const stepped = min + Math.round((share * (max - min)) / step) * step;
  return Number(Math.min(max, Math.max(min, stepped)).toFixed(10));
}

/**
 * The input serves keyboards and screen readers. Pointers are handled round it, because a native
 * drag takes the focus, and with it the keys, from the game.
 */
export function ValueSlider(props: ValueSliderProps): ReactNode {
  const { field, value, fallback, onChange } = props;
  const { min, max, step, unit } = field;
  const rail = useRef<HTMLDivElement>(null);
  const drag = useRef<{ id: number; fromX: number; isSure: boolean }>(undefined);
  const keyPress = useRef({});
  const shareOf = (amount: number): number =>
    Math.min(1, Math.max(0, (amount - min) / (max - min)));

  function follow({ type, pointerId, clientX }: PointerEvent): void {
    const held = drag.current;
    if (held?.id !== pointerId || !rail.current) return;
    held.isSure ||= type === 'pointerup' || Math.abs(clientX - held.fromX) > TOUCH_SLOP_PX;
    const { left, width } = rail.current.getBoundingClientRect();
    if (held.isSure) onChange(valueAt((clientX - left) / width, field), held);
  }

  function grab(event: PointerEvent): void {
    if (event.button !== 0) return;
    const { pointerId: id, clientX: fromX, pointerType } = event;
    event.currentTarget.setPointerCapture(id);
    drag.current = { id, fromX, isSure: pointerType === 'mouse' };
    focusGame();
    follow(event);
  }

  return (
    <div
      className={styles.slider}
      style={{ '--value': shareOf(value), '--default': shareOf(fallback) } as CSSProperties}
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={grab}
      onPointerMove={follow}
      onPointerUp={follow}
      onLostPointerCapture={({ target, currentTarget }) => {
        if (target === currentTarget) drag.current = undefined;
      }}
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
