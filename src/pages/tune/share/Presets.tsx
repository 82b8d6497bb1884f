import { useAtomValue } from 'jotai';
import { Check, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { showNotice } from '../../../lib/notices';
import { Button, IconButton } from '../../../ui/Button';
import { changesFrom, tunableValues } from '../editor/draft';
import {
  isPresetOf,
  MAX_NAME_LENGTH,
  storePreset,
  tuningStore,
  type Preset,
} from '../editor/tuning-store';
import type { Editor } from '../editor/use-editor';
import panel from '../panel.module.css';
import { useOutcome } from './use-outcome';

export function Presets({ editor }: { editor: Editor }): ReactNode {
  const { subject, running, dispatch } = editor;
  const presets = useAtomValue(tuningStore.atom).presets.filter((one) => isPresetOf(subject, one));
  const [typed, setTyped] = useState('');
  const [attempt, outcome] = useOutcome();
  const name = typed.trim();

  function keep(): string {
    if (!name) throw new Error('Give the preset a name.');
    const isStored = storePreset(subject, name, tunableValues(subject, running));
    setTyped('');
    return isStored ? `Kept “${name}”.` : `Kept “${name}” for this tab only. Export it to be safe.`;
  }

  // A value that the game no longer takes is held back and explained, like any other bad value.
  function load(preset: Preset): string {
    dispatch({ type: 'load', values: preset.values });
    return `Loaded “${preset.name}”.`;
  }

  function remove(preset: Preset): void {
    storePreset(subject, preset.name);
    showNotice({
      id: 'preset-deleted',
      text: `Deleted “${preset.name}”.`,
      action: { label: 'Undo', run: () => storePreset(subject, preset.name, preset.values) },
    });
  }

  return (
    <section className={panel.stack}>
      <h2>Presets</h2>
      <form
        className={panel.line}
        onSubmit={(event) => {
          event.preventDefault();
          attempt(keep);
        }}
      >
        <input
          type="text"
          aria-label="Preset name"
          placeholder="Name these values"
          maxLength={MAX_NAME_LENGTH}
          className={panel.input}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit">
          {presets.some((preset) => preset.name === name) ? 'Replace preset' : 'Keep preset'}
        </Button>
      </form>
      {outcome}
      {presets.length === 0 && <p className={panel.note}>Presets stay in this browser.</p>}
      {presets.map((preset) => {
        const isInUse = Object.keys(changesFrom(running, preset.values)).length === 0;
        return (
          <div key={preset.name} className={panel.line}>
            <Button
              icon={isInUse ? Check : undefined}
              aria-label={`Load ${preset.name}`}
              aria-current={isInUse}
              className={panel.name}
              onClick={() => attempt(() => load(preset))}
            >
              {preset.name}
            </Button>
            <IconButton
              icon={Trash2}
              label={`Delete ${preset.name}`}
              onClick={() => remove(preset)}
            />
          </div>
        );
      })}
    </section>
  );
}
