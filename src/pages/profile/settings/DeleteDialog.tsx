import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { deleteAccount } from '#account/storage/accounts.ts';
import { accountOf } from '#account/user.ts';
import { forgetPlayed } from '#runs/record/last-played.ts';
import { deleteSavedRuns } from '#runs/saves/save-store.ts';
import { showNotice } from '#lib/notices.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import styles from '#ui/dialog-content.module.css';
import type { ProfileProps } from '../profile-props';
import { downloadBackup } from './download-backup';

export function DeleteDialog(props: ProfileProps & { onClose: () => void }): ReactNode {
  const { user, progress, onClose } = props;
  const navigate = useNavigate();

  function confirm(): void {
    deleteAccount(user.email);
    deleteSavedRuns(accountOf(user.email));
    forgetPlayed(accountOf(user.email));
    showNotice({ id: 'account-deleted', text: 'The account was deleted from this device.' });
    void navigate('/');
  }

  return (
    <Dialog title="Delete this account's data?" onClose={onClose}>
      <p className={styles.text}>
        This erases the scores, coins, achievements and replays of <strong>{user.email}</strong>{' '}
        from this device and signs you out. Only a backup can bring them back. Other accounts are
        not touched.
      </p>
      <div className={styles.actions}>
        <Button onClick={() => void downloadBackup(progress)}>Export First</Button>
        <Button data-autofocus onClick={onClose}>
          Cancel
        </Button>
        <Button variant="danger" onClick={confirm}>
          Delete
        </Button>
      </div>
    </Dialog>
  );
}
