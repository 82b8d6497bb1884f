import { Play, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import type { Studio } from '../studio';
import styles from './Look.module.css';
import { soundName } from './sound-names';
import { notesOf, PRESET_NAMES, SilenceNote } from './SoundEditor';
import { useHear } from './use-hear';

interface SoundListProps {
  studio: Studio;
  onOpen: (id: string) => void;
}

export function SoundList({ studio: { playable, editor }, onOpen }: SoundListProps): ReactNode {
  const { hear } = useHear();
  const sounds = Object.entries(playable.sounds);
  if (sounds.length === 0) return null;
  return (
    <section className={panel.stack}>
      <h2>Sounds</h2>
      <SilenceNote />
      <div className={styles.sounds}>
        {sounds.map(([id, own]) => {
          const name = soundName(editor.subject.gameId, id);
          const value = editor.details.look?.sounds?.[id];
          return (
            <div key={id}>
              <IconButton
                icon={value === 'silent' ? VolumeX : Play}
                variant="secondary"
                label={`Hear ${name}`}
                aria-disabled={value === 'silent'}
                onClick={() => hear(notesOf(value, own))}
              />
              <Button data-opens={`sounds ${id}`} className={panel.name} onClick={() => onOpen(id)}>
                {name}{' '}
                {value && (
                  <small>{value === 'silent' ? 'Silent' : PRESET_NAMES[value.preset]}</small>
                )}
              </Button>
            </div>
          );
        })}
      </div>
    </section>
  );
}
