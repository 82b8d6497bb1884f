import { Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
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
  const picker = useRef<HTMLInputElement>(null);
  const [offer, setOffer] = useState<{ backup: Backup; plan: ImportPlan }>();

  async function open(file: File): Promise<void> {
    onOutcome();
    try {
      const backup = await readBackupFile(file);
      setOffer({ backup, plan: planImport(backup, user) });
    } catch (error) {
      onOutcome(refusal(error));
    }
  }

  function accept(backup: Backup): void {
    setOffer(undefined);
    try {
      const { email } = backup.progress.origin;
      const ok = importBackup(backup, user);
      onOutcome({ ok, email, text: ok ? 'Backup imported.' : UNSAVED });
      void askToKeepStorage(email);
    } catch (error) {
      onOutcome(refusal(error));
    }
  }

  return (
    <>
      <Button icon={Upload} disabled={disabled} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      {/* No `accept`: a tablet would grey out a backup that a mail app renamed. */}
      <input
        ref={picker}
        type="file"
        aria-label="Backup file"
        hidden
        disabled={disabled}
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
          signedOut={!user}
          onImport={() => accept(offer.backup)}
          onClose={() => setOffer(undefined)}
        />
      )}
    </>
  );
}
