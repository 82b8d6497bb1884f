import { Dices, Play, VolumeX } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import {
  LENGTHS,
  PITCHES,
  SOUND_PRESETS,
  TAKES,
  type OwnSound,
  type SoundPreset,
} from '#kit/look/look.ts';
import { soundOf } from '#kit/look/sound-presets.ts';
import type { Sound } from '#kit/stage/sound.ts';
import { Button } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import styles from './Look.module.css';
import { LookSlider } from './LookSlider';
import { SoundShape } from './SoundShape';
import { useHear } from './use-hear';

export const PRESET_NAMES: Readonly<Record<SoundPreset, string>> = {
  blip: 'Blip',
  coin: 'Coin',
  jump: 'Jump',
  laser: 'Laser',
  pop: 'Pop',
  thud: 'Thud',
  boom: 'Boom',
  boing: 'Boing',
  chime: 'Chime',
  warble: 'Warble',
  fanfare: 'Fanfare',
  sigh: 'Sigh',
};
const PLAIN = { pitch: 0, length: 100, take: 0 };
const PITCH = { label: 'Pitch', ...PITCHES, step: 1, unit: 'semitones' };
const LENGTH = { label: 'Length', ...LENGTHS, step: 10, unit: '%' };
/** A slider is heard once it rests, or its steps would pile up. */
const REST_MS = 120;

type Choice = OwnSound | 'silent' | undefined;

export function notesOf(value: Choice, own: Sound): Sound {
  if (value === 'silent') return [];
  return value ? soundOf(value) : own;
}

export function SilenceNote(): ReactNode {
  return (
    useHear().isSilent && (
      <p className={panel.warning}>
        Sound is off on this device. Turn it on in Settings to hear these.
      </p>
    )
  );
}

interface SoundEditorProps {
  value: Choice;
  /** The game's own. */
  own: Sound;
  onChange: (value: Choice, gesture?: object) => void;
}

/** Every change is heard as it is made. */
export function SoundEditor({ value, own, onChange }: SoundEditorProps): ReactNode {
  const { hear } = useHear();
  const resting = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(resting.current), []);
  const chosen = value === 'silent' ? undefined : value;

  function change(next: Choice, gesture?: object): void {
    onChange(next, gesture);
    clearTimeout(resting.current);
    if (gesture) resting.current = setTimeout(() => hear(notesOf(next, own)), REST_MS);
    else hear(notesOf(next, own));
  }

  return (
    <>
      <SilenceNote />
      <div role="group" aria-label="Preset" className={styles.presets}>
        {SOUND_PRESETS.map((preset) => {
          const sound = { ...PLAIN, ...chosen, preset };
          return (
            <Button
              key={preset}
              aria-pressed={preset === chosen?.preset}
              className={panel.toggle}
              onClick={() => change(sound)}
            >
              <SoundShape sound={soundOf(sound)} />
              {PRESET_NAMES[preset]}
            </Button>
          );
        })}
      </div>
      <div className={panel.wrap}>
        <Button icon={Play} className={panel.grow} onClick={() => hear(notesOf(value, own))}>
          Hear it
        </Button>
        {chosen && (
          <Button
            icon={Dices}
            className={panel.grow}
            onClick={() => change({ ...chosen, take: (chosen.take + 1) % (TAKES.max + 1) })}
          >
            New take
          </Button>
        )}
        <Button
          icon={VolumeX}
          aria-pressed={value === 'silent'}
          className={`${panel.grow} ${panel.toggle}`}
          onClick={() => change(value === 'silent' ? undefined : 'silent')}
        >
          Silent
        </Button>
      </div>
      {chosen && (
        <div>
          <LookSlider
            field={PITCH}
            value={chosen.pitch}
            usual={PLAIN.pitch}
            onChange={(pitch, gesture) => change({ ...chosen, pitch }, gesture)}
          />
          <LookSlider
            field={LENGTH}
            value={chosen.length}
            usual={PLAIN.length}
            onChange={(length, gesture) => change({ ...chosen, length }, gesture)}
          />
        </div>
      )}
    </>
  );
}
