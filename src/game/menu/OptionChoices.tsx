import { useAtomValue } from 'jotai';
import type { ReactNode } from 'react';
import { modeOf, optionsFor } from '#kit/contract/modes.ts';
import type { RunTerms } from '#runs/record/record.ts';
import { Select } from '#ui/Select.tsx';
import { fixedOptions, type Run } from '../run/resolve';
import { useGame } from '../use-game';
import styles from './GameMenu.module.css';

interface OptionChoicesProps {
  terms: RunTerms;
  run?: Run;
  onChoose: (id: string, value: string) => void;
}

/** The options of the mode that the run's link or variant leaves open. */
export function OptionChoices({ terms, run, onChoose }: OptionChoicesProps): ReactNode {
  const { game, atoms } = useGame();
  const planned = useAtomValue(atoms.planned);
  const chosen = (run?.record.setup ?? planned)?.options ?? {};
  const fixed = fixedOptions(game, terms, run);
  const all = optionsFor(modeOf(game, terms.mode), run?.record.setup.levels);
  const options = all.filter(({ id }) => !(id in fixed));
  return (
    options.length > 0 && (
      <div className={`needs-no-storage ${styles.options}`}>
        {options.map(({ id, label, choices }) => (
          <Select
            key={id}
            label={label}
            value={chosen[id] ?? ''}
            options={choices}
            onChange={(value) => onChoose(id, value)}
          />
        ))}
      </div>
    )
  );
}
