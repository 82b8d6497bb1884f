import { Download, HardDrive, Trash2, Upload } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { BackupError, readBackupFile, type Backup } from '../../../account/backup/format';
import { importBackup, planImport, type ImportPlan } from '../../../account/backup/import';
import { damagedKeys, isFromNewerVersion } from '../../../account/storage/account-file';
import { askToKeepStorage, isStorageKept } from '../../../account/storage/keep-storage';
import { Button } from '../../../ui/Button';
import { Panel } from '../../../ui/Panel';
import type { ProfileProps } from '../profile-props';
import { DeleteDialog } from './DeleteDialog';
import { downloadBackup } from './download-backup';
import { ImportDialog } from './ImportDialog';
import styles from './SettingsTab.module.css';

interface Outcome {
  readonly ok: boolean;
  readonly text: string;
}

const IMPORTED: Outcome = { ok: true, text: 'Backup imported.' };
const UNSAVED: Outcome = {
  ok: false,
  text: 'Imported for this tab only: the browser would not save it. Keep the file.',
};

function refusal(error: unknown): Outcome {
  const cause = error instanceof BackupError ? error.message : 'This file could not be read.';
  return { ok: false, text: `${cause} Nothing was changed.` };
}

function StorageAdvice({ user, progress }: ProfileProps): ReactNode {
  const [kept, setKept] = useState<boolean>();
  useEffect(() => void isStorageKept().then(setKept), []);
  const warnings = [
    isFromNewerVersion(user.email) &&
      'This account was saved by a newer GameBAR and is left untouched. Reload to use it.',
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
  const picker = useRef<HTMLInputElement>(null);
  const [offer, setOffer] = useState<{ backup: Backup; plan: ImportPlan }>();
  const [outcome, setOutcome] = useState<Outcome>();
  const [deleting, setDeleting] = useState(false);
  const disabled = isFromNewerVersion(user.email);

  async function open(file: File): Promise<void> {
    setOutcome(undefined);
    try {
      const backup = await readBackupFile(file);
      setOffer({ backup, plan: planImport(backup, user) });
    } catch (error) {
      setOutcome(refusal(error));
    }
  }

  function accept(backup: Backup): void {
    setOffer(undefined);
    try {
      setOutcome(importBackup(backup, user) ? IMPORTED : UNSAVED);
      void askToKeepStorage(backup.progress.origin.email);
    } catch (error) {
      setOutcome(refusal(error));
    }
  }

  return (
    <Panel title="Your Data" icon={HardDrive} className={styles.data}>
      <div className={styles.stack}>
        <p className={styles.note}>
          Your progress is kept in this browser only. A backup file protects it, and carries it to
          another device. Importing adds to what is here.
        </p>
        <StorageAdvice user={user} progress={progress} />
        <div className={styles.buttons}>
          <Button icon={Download} disabled={disabled} onClick={() => downloadBackup(progress)}>
            Export Backup
          </Button>
          <Button icon={Upload} disabled={disabled} onClick={() => picker.current?.click()}>
            Import Backup
          </Button>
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
      {/* No `accept`: a tablet would grey out a backup that a mail app renamed. */}
      <input
        ref={picker}
        type="file"
        aria-label="Backup file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Emptied so that choosing the same file again counts as a change.
          target.value = '';
          if (file) void open(file);
        }}
      />
      {offer && (
        <ImportDialog
          plan={offer.plan}
          onImport={() => accept(offer.backup)}
          onClose={() => setOffer(undefined)}
        />
      )}
      {deleting && (
        <DeleteDialog user={user} progress={progress} onClose={() => setDeleting(false)} />
      )}
    </Panel>
  );
}
