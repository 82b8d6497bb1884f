import { useId, type ReactNode } from 'react';
import { modeOf } from '../../../../scenes/kit/contract/modes';
import { useGame } from '../../../game/use-game';
import {
  DIFFICULTIES,
  MAX_VARIANT_DESCRIPTION,
  MAX_VARIANT_NAME,
  type Variant,
} from '../../../runs/variant-format';
import { Select } from '../../../ui/Select';
import { useDetails } from '../details-store';
import panel from '../panel.module.css';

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
export function DetailsForm({ variant }: { variant: Variant }): ReactNode {
  const { game } = useGame();
  const [{ name, description, difficulty }, change] = useDetails(game.id, variant.mode);
  const options = (modeOf(game, variant.mode).options ?? []).flatMap(({ id, label, choices }) => {
    const chosen = choices.find(({ value }) => value === variant.options[id]);
    return chosen ? [`${label}: ${chosen.label}`] : [];
  });

  return (
    <form className={panel.stack} onSubmit={(event) => event.preventDefault()}>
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
      {options.length > 0 && (
        <p className={panel.note}>It is played with {options.join(', ')}. Change that under Run.</p>
      )}
    </form>
  );
}
