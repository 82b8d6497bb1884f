import { useAtomValue } from 'jotai';
import { useId, useState, type ReactNode } from 'react';
import { MODE_NAMES, type ModeId } from '#kit/contract/entry.ts';
import { Thumbnail } from '#catalogue/Thumbnail.tsx';
import { useGame } from '../use-game';
import styles from './ModePictures.module.css';
import { VariantPoster } from './Poster';

interface ModePicturesProps {
  modes: readonly ModeId[];
  value: ModeId;
  onChange: (mode: ModeId) => void;
}

/** Each mode as its picture. They are native radio buttons, so the arrow keys work. */
export function ModePictures({ modes, value, onChange }: ModePicturesProps): ReactNode {
  const { game, atoms } = useGame();
  const name = useId();
  const [first] = useState(value);
  const skin = useAtomValue(atoms.skin);
  const isLoading = useAtomValue(atoms.status) === 'loading';
  return (
    <div role="radiogroup" aria-label="Mode" className={styles.modes}>
      {modes.map((mode) => {
        // The game has the network first. Until then a blur of the first picture stands in.
        const waits = isLoading && mode !== first && mode !== value;
        return (
          <label key={mode} className={styles.mode} data-waits={waits || undefined}>
            {skin ? (
              <VariantPoster />
            ) : (
              <Thumbnail game={game} mode={waits ? first : mode} loading="eager" />
            )}
            <span>{MODE_NAMES[mode]}</span>
            <input
              type="radio"
              name={name}
              value={mode}
              checked={mode === value}
              onChange={() => onChange(mode)}
            />
          </label>
        );
      })}
    </div>
  );
}
