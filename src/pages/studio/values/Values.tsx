import { useState, type ReactNode } from 'react';
import { fieldsOf, tunableValues } from '#kit/tuning/schema.ts';
import { awaitsConfirming } from '#variants/word-layout.ts';
import { Button } from '#ui/Button.tsx';
import type { Editor } from '../editor/use-editor';
import panel from '../panel.module.css';
import { ValueRow } from './ValueRow';
import styles from './Values.module.css';

/** Edits that were stored before the game renamed or dropped a value. */
function Strays({ editor }: { editor: Editor }): ReactNode {
  const known = tunableValues(editor.subject.schema, editor.subject.mode, editor.draft);
  const strays = [...editor.faults].filter(([key]) => !Object.hasOwn(known, key));
  if (strays.length === 0) return null;
  return (
    <div role="alert" className={panel.problem}>
      <p>{strays.map(([, message]) => `A stored edit is not in use: ${message}`).join('\n')}</p>
      <Button
        onClick={() => editor.dispatch({ type: 'load', values: known, levels: editor.draftLevels })}
      >
        Discard
      </Button>
    </div>
  );
}

/** A control for every value in the mode's schema. */
export function Values({ editor }: { editor: Editor }): ReactNode {
  const { subject, draft, running, defaults, edits, faults, dispatch } = editor;
  const [search, setSearch] = useState('');
  // Fixed when the filter is switched on, so that a row does not vanish in the middle of a drag.
  const [only, setOnly] = useState<readonly string[]>();
  const wanted = search.trim().toLowerCase();
  const shown = fieldsOf(subject.schema, subject.mode).filter(
    ([key, { group, label, meaning }]) =>
      (!only || only.includes(key) || key in edits) &&
      `${key} ${group} ${label} ${meaning}`.toLowerCase().includes(wanted),
  );
  const groups = new Set(shown.map(([, { group }]) => group));

  return (
    <>
      <div className={panel.line}>
        <input
          type="search"
          aria-label="Find a value"
          placeholder="Find a value"
          className={panel.input}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <Button
          aria-pressed={only !== undefined}
          className={panel.toggle}
          onClick={() => setOnly(only ? undefined : Object.keys(edits))}
        >
          Changed ({Object.keys(edits).length})
        </Button>
      </div>
      <Strays editor={editor} />
      {editor.levelFaults.length > 0 && !awaitsConfirming(editor.details) && (
        <p className={panel.warning}>A level needs mending under Levels: {editor.levelFaults[0]}</p>
      )}
      {shown.length === 0 && <p className={panel.note}>No value matches.</p>}
      {[...groups].map((group) => (
        <section key={group} className={styles.group}>
          <h2>{group}</h2>
          {shown
            .filter(([, field]) => field.group === group)
            .map(([key, field]) => (
              <ValueRow
                key={key}
                name={key}
                field={field}
                value={draft[key] ?? ''}
                running={running[key] ?? ''}
                fallback={defaults[key] ?? ''}
                fault={faults.get(key)}
                dispatch={dispatch}
              />
            ))}
        </section>
      ))}
    </>
  );
}
