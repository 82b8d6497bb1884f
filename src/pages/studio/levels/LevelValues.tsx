import type { ReactNode } from 'react';
import { playsInTurn } from '#kit/levels/spec.ts';
import { checkTuning } from '#kit/tuning/check.ts';
import { fieldsOf, type TuningValue } from '#kit/tuning/schema.ts';
import { Button } from '#ui/Button.tsx';
import { Select } from '#ui/Select.tsx';
import type { Action } from '../editor/history';
import type { Editor } from '../editor/use-editor';
import panel from '../panel.module.css';
import { ValueRow } from '../values/ValueRow';
import { tuningOf } from './level-checks';
import type { LevelList } from './use-level-list';

/** The values that the level on show has in place of the design's. */
export function LevelValues({ editor, list }: { editor: Editor; list: LevelList }): ReactNode {
  const { subject, running } = editor;
  const { level, id } = list;
  const own = level.values ?? {};
  const fields = new Map(fieldsOf(subject.schema, subject.mode));
  const checked = checkTuning(subject.schema, subject.mode, own, running);
  const faults = checked.ok ? [] : checked.problems;
  const offered = [...fields].filter(
    ([key, { restarts }]) => !(key in own) && !(restarts && playsInTurn(subject.levelSpec)),
  );

  function set(values: Record<string, TuningValue>, gesture?: object): void {
    list.edit(id, (aimed) => ({ ...aimed, values: { ...aimed.values, ...values } }), gesture);
  }
  function remove(key: string): void {
    list.edit(id, (aimed) => {
      const { [key]: _removed, ...values } = aimed.values ?? {};
      return { ...aimed, values };
    });
  }
  function take(action: Action): void {
    if (action.type === 'change') set({ ...action.values }, action.gesture);
  }

  return (
    <div role="group" aria-label="This level’s values" className={panel.stack}>
      {Object.entries(own).map(([key, value]) => {
        const field = fields.get(key);
        return field ? (
          <ValueRow
            key={key}
            name={key}
            field={field}
            value={value}
            running={field.kind === 'toggle' ? value : (tuningOf(editor, level)[key] ?? '')}
            fallback={running[key] ?? ''}
            fault={faults.find((fault) => fault.key === key)?.message}
            dispatch={take}
            onRemove={() => remove(key)}
          />
        ) : (
          <Button key={key} className={panel.wraps} onClick={() => remove(key)}>
            Remove {key}, which this mode lacks
          </Button>
        );
      })}
      <Select
        label="Change a value on this level"
        value=""
        options={[
          { value: '', label: 'Choose a value or colour…' },
          ...offered.map(([value, { group, label }]) => ({ value, label: `${group}: ${label}` })),
        ]}
        onChange={(key) => key && set({ [key]: running[key] ?? '' })}
      />
    </div>
  );
}
