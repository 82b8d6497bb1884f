import { useState, type ReactNode } from 'react';
import { FileButton } from '#ui/FileButton.tsx';
import { askToKeepStorage } from '../storage/keep-storage';
import type { User } from '../user';
import { BackupError, readBackupFile, type Backup } from './format';
import { importBackup, planImport, type ImportPlan } from './import';
import { ImportDialog } from './ImportDialog';

export interface ImportOutcome {
  readonly ok: boolean;
  readonly text: string;
  /** The account that the backup went into, unless it was refused. */
  readonly email?: string;
}

interface BackupImportProps {
  /** Whoever is signed in, if anyone. */
  user: User | null;
  /** Called with nothing when another file is chosen. */
  onOutcome: (outcome?: ImportOutcome) => void;
  disabled: boolean;
  /** The button's label. */
  children: string;
}

const UNSAVED = 'Imported for this tab only: the browser would not save it. Keep the file.';

function refusal(error: unknown): ImportOutcome {
  const cause = error instanceof BackupError ? error.message : 'This file could not be read.';
  return { ok: false, text: `${cause} Nothing was changed.` };
}

/** Asks for a backup file, shows what it would change, and imports it once that is confirmed. */
export function BackupImport(props: BackupImportProps): ReactNode {
  const { user, onOutcome, disabled, children } = props;
  const [offer, setOffer] = useState<{ backup: Backup; plan: ImportPlan }>();

  async function open(file: File): Promise<void> {
    onOutcome();
    try {
      const backup = await readBackupFile(file);
      setOffer({ backup, plan: await planImport(backup, user) });
    } catch (error) {
      onOutcome(refusal(error));
    }
  }

  async function accept(backup: Backup): Promise<void> {
    setOffer(undefined);
    try {
      const { email } = backup.progress.origin;
      const ok = await importBackup(backup, user);
      onOutcome({ ok, email, text: ok ? 'Backup imported.' : UNSAVED });
      void askToKeepStorage(email);
    } catch (error) {
      onOutcome(refusal(error));
    }
  }

  return (
    <>
      {/* Any type of file: a tablet would grey out a backup that a mail app renamed. */}
      <FileButton
        label="Backup file"
        accept=""
        disabled={disabled}
        onFile={(file) => void open(file)}
      >
        {children}
      </FileButton>
      {offer && (
        <ImportDialog
          plan={offer.plan}
          signedOut={!user}
          onImport={() => void accept(offer.backup)}
          onClose={() => setOffer(undefined)}
        />
      )}
    </>
  );
}
