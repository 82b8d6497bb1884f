import { useId, type ReactNode } from 'react';
import type { LetterPicture } from '#kit/look/look.ts';
import panel from '../panel.module.css';
import { lastLetter } from './last-letter';
import styles from './Picker.module.css';
import { colorOf, markOf } from './pixels';
import { Swatches } from './Swatches';

/** Each is one code point, and old enough for every system's font. */
const EMOJI = Array.from('😀😎🤖👻👾🎃🐱🐶🐸🐵🦊🐼🦄🐙🐝🐠🦖🐧🍎🍌🍕🍩🍦🥕🚀🚗🛸⚽🎈💎⭐🔥🌈🌵💣');
const FIRST: LetterPicture = { kind: 'letter', text: 'A', color: 6 };

interface LetterPaneProps {
  value: LetterPicture | undefined;
  onChange: (picture: LetterPicture) => void;
}

export function LetterPane({ value, onChange }: LetterPaneProps): ReactNode {
  const id = useId();
  const letter = value ?? FIRST;
  const hasOwnColors = /\p{Emoji_Presentation}|\ufe0f/u.test(letter.text);

  function take(field: HTMLInputElement): void {
    const text = lastLetter(field.value);
    field.value = '';
    if (text) onChange({ ...letter, text });
  }

  return (
    <div className={styles.workspace}>
      <div role="group" aria-label="Emoji" className={styles.emoji}>
        {EMOJI.map((text) => (
          <button
            key={text}
            type="button"
            aria-pressed={text === value?.text}
            onClick={() => onChange({ ...letter, text })}
          >
            {text}
          </button>
        ))}
      </div>
      <div className={panel.stack}>
        <div className={panel.labelled}>
          <label htmlFor={id}>Type a letter or emoji</label>
          {/* It stays empty, so that each new letter replaces the last. */}
          <input
            id={id}
            type="text"
            autoComplete="off"
            spellCheck={false}
            placeholder={value?.text}
            className={panel.input}
            onInput={({ currentTarget, nativeEvent }) =>
              nativeEvent.isComposing || take(currentTarget)
            }
            onCompositionEnd={({ currentTarget }) => take(currentTarget)}
          />
        </div>
        {value && !hasOwnColors && (
          <Swatches
            mark={markOf(value.color)}
            onChange={(mark) => onChange({ ...value, color: colorOf(mark) })}
          />
        )}
      </div>
    </div>
  );
}
