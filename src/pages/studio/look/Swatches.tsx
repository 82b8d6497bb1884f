import { Eraser } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { CLEAR, PALETTE } from '#kit/look/look.ts';
import styles from './Picker.module.css';
import { COLOR_NAMES, markOf } from './pixels';

interface SwatchesProps {
  /** As a drawing holds it. */
  mark: string;
  hasEraser?: boolean;
  onChange: (mark: string) => void;
}

export function Swatches({ mark: chosen, hasEraser, onChange }: SwatchesProps): ReactNode {
  const group = useId();
  const radio = (mark: string, name?: string): ReactNode => (
    <input
      type="radio"
      name={group}
      aria-label={name}
      checked={mark === chosen}
      onChange={() => onChange(mark)}
    />
  );
  return (
    <div role="radiogroup" aria-label="Colour" className={styles.swatches}>
      {PALETTE.map((background, color) => (
        <label key={background} title={COLOR_NAMES[color]} style={{ background }}>
          {radio(markOf(color), COLOR_NAMES[color])}
        </label>
      ))}
      {hasEraser && (
        <label className={styles.eraser}>
          {radio(CLEAR)}
          <Eraser size={20} /> Eraser
        </label>
      )}
    </div>
  );
}
