import { Info } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { IconButton } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import styles from './LicencesButton.module.css';

export function LicencesButton({ text }: { text: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={Info}
        label="Licences"
        aria-haspopup="dialog"
        className={styles.button}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title="Licences" className={styles.dialog} onClose={() => setOpen(false)}>
          {/* Keys can scroll it only while it has the focus. */}
          <pre tabIndex={0}>{text}</pre>
        </Dialog>
      )}
    </>
  );
}
