import { useId, useRef, type ReactNode } from 'react';
import { modeOf, optionsFor } from '#kit/contract/modes.ts';
import { useGame } from '#game/use-game.ts';
import {
  DIFFICULTIES,
  MAX_VARIANT_AUTHOR,
  MAX_VARIANT_OBJECTIVE,
  MAX_VARIANT_DESCRIPTION,
  MAX_VARIANT_NAME,
} from '#variants/variant.ts';
import type { Details } from '#variants/design.ts';
import { Select } from '#ui/Select.tsx';
import panel from '../panel.module.css';
import type { Studio } from '../studio';

const DIFFICULTY_CHOICES = [
  { value: '', label: 'Not stated' },
  ...DIFFICULTIES.map((value) => ({ value, label: value })),
];

interface LineProps {
  label: string;
  placeholder: string;
  maxLength: number;
  value: string;
  onChange: (text: string) => void;
}

function Line({ label, onChange, ...input }: LineProps): ReactNode {
  const id = useId();
  return (
    <div className={panel.labelled}>
      <label htmlFor={id}>{label}</label>
      <input
        {...input}
        id={id}
        type="text"
        autoComplete="off"
        className={panel.input}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}

/** What players are told about the variant. */
export function DetailsForm({ editor, draft: { variant } }: Studio): ReactNode {
  const { game } = useGame();
  const { name, description, difficulty, author = '', objective = '' } = editor.details;
  /** All that is typed before a field is left is one step of the history. */
  const gesture = useRef({});
  const change = (details: Partial<Details>): void =>
    editor.dispatch({ type: 'change', details, gesture: gesture.current });
  const specs = optionsFor(modeOf(game, variant.mode), editor.runningLevels);
  const options = specs.flatMap(({ id, label, choices }) => {
    const chosen = choices.find(({ value }) => value === variant.options[id]);
    return chosen ? [`${label}: ${chosen.label}`] : [];
  });

  return (
    <form
      className={panel.stack}
      onSubmit={(event) => event.preventDefault()}
      onBlur={() => (gesture.current = {})}
    >
      <h2>Your variant</h2>
      <div className={panel.line}>
        <Line
          label="Name"
          placeholder={`My ${game.title}`}
          maxLength={MAX_VARIANT_NAME}
          value={name}
          onChange={(text) => change({ name: text })}
        />
        <Select
          label="Difficulty"
          value={difficulty ?? ''}
          options={DIFFICULTY_CHOICES}
          onChange={(value) => change({ difficulty: DIFFICULTIES.find((one) => one === value) })}
        />
      </div>
      <Line
        label="Description"
        placeholder="What is different, in one line"
        maxLength={MAX_VARIANT_DESCRIPTION}
        value={description}
        onChange={(text) => change({ description: text })}
      />
      <Line
        label="Objective"
        placeholder="What the player has to do"
        maxLength={MAX_VARIANT_OBJECTIVE}
        value={objective}
        onChange={(text) => change({ objective: text || undefined })}
      />
      <Line
        label="Author"
        placeholder="Who made it"
        maxLength={MAX_VARIANT_AUTHOR}
        value={author}
        onChange={(text) => change({ author: text || undefined })}
      />
      {options.length > 0 && (
        <p className={panel.note}>It is played with {options.join(', ')}. Change that under Run.</p>
      )}
    </form>
  );
}
