import type { ReactNode } from 'react';
import { Dialog } from '#ui/Dialog.tsx';
import { BotChoice } from './BotChoice';
import type { RunTerms } from '#runs/record/record.ts';
import { VariantList } from './VariantList';
import styles from './Ways.module.css';

interface WaysDialogProps {
  terms: RunTerms;
  onClose: () => void;
}

/** Every way to play but the plain one, so that the menu keeps one obvious button. */
export function WaysDialog({ terms, onClose }: WaysDialogProps): ReactNode {
  return (
    <Dialog title="More ways to play" className={styles.dialog} onClose={onClose}>
      <BotChoice terms={terms} />
      <VariantList terms={terms} onPick={onClose} />
    </Dialog>
  );
}
