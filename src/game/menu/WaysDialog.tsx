import type { ReactNode } from 'react';
import { Dialog } from '#ui/Dialog.tsx';
import { LevelPicker } from '../levels/LevelPicker';
import { BotChoice } from './BotChoice';
import type { RunRequest } from '../run/run-request';
import { VariantList } from './VariantList';
import styles from './Ways.module.css';

interface WaysDialogProps {
  request: RunRequest;
  onClose: () => void;
}

/** Every way to play but the plain one, so that the menu keeps one obvious button. */
export function WaysDialog({ request, onClose }: WaysDialogProps): ReactNode {
  return (
    <Dialog title="More ways to play" className={styles.dialog} onClose={onClose}>
      <BotChoice terms={request.terms} />
      <VariantList terms={request.terms} onPick={onClose} />
      <LevelPicker terms={request.terms} onPick={onClose} />
    </Dialog>
  );
}
