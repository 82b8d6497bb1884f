import type { ComponentProps, ReactNode } from 'react';
import { Dialog } from '#ui/Dialog.tsx';
import ways from '../menu/Ways.module.css';
import { LevelPicker } from './LevelPicker';

type LevelsDialogProps = ComponentProps<typeof LevelPicker> & { onClose: () => void };

export function LevelsDialog({ onClose, ...picker }: LevelsDialogProps): ReactNode {
  return (
    <Dialog title="Choose a level" className={ways.dialog} onClose={onClose}>
      <LevelPicker {...picker} />
    </Dialog>
  );
}
