import { useState, type ReactNode } from 'react';
import { useAuth } from '#account/AuthProvider.tsx';
import { BackupImport, type ImportOutcome } from '#account/backup/BackupImport.tsx';
import { signIn } from '#account/storage/sign-in.ts';
import { showNotice } from '#lib/notices.ts';
import styles from './AuthPage.module.css';

/** Brings an account to this browser from its backup, and signs it in. */
export function RestoreBackup({ onEntered }: { onEntered: (email: string) => void }): ReactNode {
  const { loading } = useAuth();
  const [refusal, setRefusal] = useState<string>();

  function finish(outcome?: ImportOutcome): void {
    if (outcome?.email === undefined) return setRefusal(outcome?.text);
    const { ok, text, email } = outcome;
    showNotice({ id: 'restored', text: ok ? 'Backup restored.' : text, sticky: !ok });
    signIn(email);
    onEntered(email);
  }

  return (
    <div className={styles.restore}>
      <BackupImport user={null} disabled={loading} onOutcome={finish}>
        Restore a backup
      </BackupImport>
      {refusal && (
        <p role="alert" className={styles.errors}>
          {refusal}
        </p>
      )}
    </div>
  );
}
