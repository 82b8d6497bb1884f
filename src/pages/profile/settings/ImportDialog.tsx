import type { ReactNode } from 'react';
import type { Difference, ImportPlan } from '../../../account/backup/import';
import { counted, formatNumber } from '../../../lib/format-number';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import styles from '../dialogs.module.css';

interface ImportDialogProps {
  plan: ImportPlan;
  onImport: () => void;
  onClose: () => void;
}

const DESTINATIONS = {
  yours: 'It will be merged with your progress here.',
  other: 'It will be merged with that account on this device. Yours will not change.',
  new: 'It will be added as a separate account: sign in with that email to use it.',
};

const show = (value: string | number = '–'): string =>
  typeof value === 'number' ? formatNumber(value) : value;

function Changes({ differences }: { differences: readonly Difference[] }): ReactNode {
  if (differences.length === 0) return <p className={styles.text}>No total will change.</p>;
  return (
    <table aria-label="Changes" className={styles.changes}>
      <thead>
        <tr>
          <td />
          <th scope="col">Now</th>
          <th scope="col">After</th>
        </tr>
      </thead>
      <tbody>
        {differences.map(({ label, before, after }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>{show(before)}</td>
            <td>{show(after)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ImportDialog({ plan, onImport, onClose }: ImportDialogProps): ReactNode {
  const { owner, account, changesAnything, differences, newBests, newReplays } = plan;
  const gains = [
    newBests > 0 && counted(newBests, 'personal best'),
    newReplays > 0 && counted(newReplays, 'replay'),
  ].filter(Boolean);
  return (
    <Dialog title="Import Backup" onClose={onClose}>
      <p className={styles.text}>
        This is a backup of <strong>{owner.email}</strong>.{' '}
        {changesAnything ? DESTINATIONS[account] : 'Everything in it is already on this device.'}
      </p>
      {changesAnything && <Changes differences={differences} />}
      {gains.length > 0 && <p className={styles.text}>It brings {gains.join(' and ')}.</p>}
      <div className={styles.actions}>
        <Button onClick={onClose}>{changesAnything ? 'Cancel' : 'OK'}</Button>
        {changesAnything && (
          <Button variant="primary" onClick={onImport}>
            Import
          </Button>
        )}
      </div>
    </Dialog>
  );
}
