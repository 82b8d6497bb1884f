import { RotateCcw } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { fieldsOf } from '#kit/tuning/schema.ts';
import { IconButton } from '#ui/Button.tsx';
import type { Editor } from '../editor/use-editor';
import panel from '../panel.module.css';
import values from '../values/Values.module.css';
import styles from './Look.module.css';

/** The tuning's colours, which Values also lists, with their codes. */
export function Colors({ editor }: { editor: Editor }): ReactNode {
  const { subject, running, defaults, edits, dispatch } = editor;
  const picking = useRef({});
  const colors = fieldsOf(subject.schema, subject.mode).filter(([, { kind }]) => kind === 'color');
  if (colors.length === 0) return null;
  const own = Object.entries(defaults).filter(([key]) => colors.some(([name]) => name === key));

  return (
    <section className={panel.stack}>
      <div className={styles.heading}>
        <h2>Colours</h2>
        <IconButton
          icon={RotateCcw}
          label="Back to the game’s own colours"
          aria-disabled={!colors.some(([key]) => key in edits)}
          onClick={() => dispatch({ type: 'change', values: Object.fromEntries(own) })}
        />
      </div>
      <div className={styles.colors}>
        {colors.map(([key, { label, meaning }]) => (
          <label key={key} title={meaning}>
            <input
              type="color"
              value={String(running[key])}
              className={values.swatch}
              onClick={() => (picking.current = {})}
              onChange={({ target }) =>
                dispatch({
                  type: 'change',
                  values: { [key]: target.value },
                  gesture: picking.current,
                })
              }
            />
            {label}
          </label>
        ))}
      </div>
    </section>
  );
}
