import { useAtom, useAtomValue, type WritableAtom } from 'jotai';
import type { ReactNode } from 'react';
import {
  directionPadAtom,
  effectsVolumeAtom,
  gameSpeedAtom,
  leftHandedAtom,
  MIN_GAME_SPEED,
  musicVolumeAtom,
  reducedMotionAtom,
} from '#device/device-store.ts';
import { effectsSwitchAtom, hasMusicAtom, musicSwitchAtom } from '#device/silence.ts';
import { Dialog } from '#ui/Dialog.tsx';
import { Slider } from '#ui/Slider.tsx';
import { Switch } from '#ui/Switch.tsx';
import { isRemappable } from './bindings';
import { KeyEditor, type KeyEditorProps } from './KeyEditor';
import styles from './SettingsDialog.module.css';

interface SettingProps<Value> {
  label: string;
  atom: WritableAtom<Value, [Value], void>;
}

function SwitchSetting({ label, atom }: SettingProps<boolean>): ReactNode {
  const [checked, set] = useAtom(atom);
  return <Switch label={label} checked={checked} onChange={set} />;
}

function SliderSetting({ atom, ...rest }: SettingProps<number> & { min?: number }): ReactNode {
  const [value, set] = useAtom(atom);
  return <Slider {...rest} value={value} onChange={set} />;
}

export interface SettingsDialogProps {
  /** The keys of the current game, if there is one. */
  keys?: KeyEditorProps;
  onClose: () => void;
}

export function SettingsDialog({ keys, onClose }: SettingsDialogProps): ReactNode {
  const hasMusic = useAtomValue(hasMusicAtom);
  const hasKeys = keys?.actions.some(isRemappable);
  return (
    <Dialog
      title="Controls and Sound"
      className={styles.dialog}
      data-wide={hasKeys || undefined}
      onClose={onClose}
    >
      <div className={styles.columns}>
        <div>
          <h3>Sound</h3>
          <SliderSetting label="Effects volume" atom={effectsVolumeAtom} />
          {hasMusic && <SliderSetting label="Music volume" atom={musicVolumeAtom} />}
          <SwitchSetting label="Play effects" atom={effectsSwitchAtom} />
          {hasMusic && <SwitchSetting label="Play music" atom={musicSwitchAtom} />}
          <h3>Comfort</h3>
          <SliderSetting label="Game speed" atom={gameSpeedAtom} min={MIN_GAME_SPEED} />
          <p className={styles.note}>
            Below 100%, a run is marked assisted and is not ranked. A party keeps the speed that it
            began with.
          </p>
          <SwitchSetting label="Reduce motion" atom={reducedMotionAtom} />
          <h3>Touch</h3>
          <SwitchSetting label="On-screen pad" atom={directionPadAtom} />
          <SwitchSetting label="Left-handed layout" atom={leftHandedAtom} />
        </div>
        {keys && hasKeys && (
          <div>
            <h3>Keys for this game and mode</h3>
            <KeyEditor {...keys} />
          </div>
        )}
      </div>
    </Dialog>
  );
}
