import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { setParty } from '../party-store';
import styles from './RoundScreen.module.css';

export function EndPartyButton({ hasText }: { hasText?: boolean }): ReactNode {
  const [asking, setAsking] = useState(false);
  const ask = (): void => setAsking(true);
  const close = (): void => setAsking(false);
  return (
    <>
      {hasText ? (
        <Button icon={X} onClick={ask}>
          End Party
        </Button>
      ) : (
        <IconButton icon={X} label="End Party" onClick={ask} />
      )}
      <Dialog open={asking} title="End this party?" onClose={close}>
        <p>
          The scores will be lost. To take a break, just leave: the party will be here when you come
          back.
        </p>
        <div className={styles.confirm}>
          <Button data-autofocus onClick={close}>
            Keep Playing
          </Button>
          <Button variant="danger" onClick={() => setParty(null)}>
            End Party
          </Button>
        </div>
      </Dialog>
    </>
  );
}
