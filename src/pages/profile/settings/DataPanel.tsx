import { Download, HardDrive, Trash2 } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { BackupImport, type ImportOutcome } from '#account/backup/BackupImport.tsx';
import { damagedKeys, isFromNewerVersion } from '#account/storage/account-file.ts';
import { isStorageKept } from '#account/storage/keep-storage.ts';
import { Button } from '#ui/Button.tsx';
import { Panel } from '#ui/Panel.tsx';
import { SITE_NAME } from '#lib/site.ts';
import type { ProfileProps } from '../profile-props';
import { DeleteDialog } from './DeleteDialog';
import { downloadBackup } from './download-backup';
import styles from './SettingsTab.module.css';

function StorageAdvice({ user, progress }: ProfileProps): ReactNode {
  const [kept, setKept] = useState<boolean>();
  useEffect(() => void isStorageKept().then(setKept), []);
  const warnings = [
    isFromNewerVersion(user.email) &&
      `This account was saved by a newer ${SITE_NAME} and is left untouched. Reload to use it.`,
    damagedKeys(user.email).length > 0 &&
      'Part of this account was damaged and set aside. If anything is missing, import a backup.',
    kept === false &&
      Object.keys(progress.lastPlayed).length > 0 &&
      'This browser may erase your progress if you stay away for a week. Keep a backup.',
  ].filter((warning) => warning !== false);
  return warnings.map((warning) => (
    <p key={warning} className={styles.warning}>
      {warning}
    </p>
  ));
}

export function DataPanel({ user, progress }: ProfileProps): ReactNode {
  const [outcome, setOutcome] = useState<ImportOutcome>();
  const [deleting, setDeleting] = useState(false);
  const disabled = isFromNewerVersion(user.email);

  return (
    <Panel title="Your Data" icon={HardDrive} className={styles.data}>
      <div className={styles.stack}>
        <p className={styles.note}>
          Your progress is kept in this browser only. A backup file protects it, and carries it to
          another device. Importing adds to what is here.
        </p>
        <StorageAdvice user={user} progress={progress} />
        <div className={styles.buttons}>
          <Button icon={Download} disabled={disabled} onClick={() => void downloadBackup(progress)}>
            Export Backup
          </Button>
          <BackupImport user={user} disabled={disabled} onOutcome={setOutcome}>
            Import Backup
          </BackupImport>
          <Button
            variant="danger"
            icon={Trash2}
            disabled={disabled}
            className={styles.delete}
            onClick={() => setDeleting(true)}
          >
            Delete Account Data
          </Button>
        </div>
        {outcome && (
          <p
            role={outcome.ok ? 'status' : 'alert'}
            className={outcome.ok ? styles.success : styles.failure}
          >
            {outcome.text}
          </p>
        )}
      </div>
      {deleting && (
        <DeleteDialog user={user} progress={progress} onClose={() => setDeleting(false)} />
      )}
    </Panel>
  );
}
