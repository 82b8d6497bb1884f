import type { ReactNode } from 'react';
import type { Difference, ImportPlan } from './import';
import { counted, formatNumber } from '#lib/format-number.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import content from '#ui/dialog-content.module.css';
import styles from './ImportDialog.module.css';

interface ImportDialogProps {
  plan: ImportPlan;
  /** Then importing also signs the account in, which is worth doing even if nothing changes. */
  signedOut: boolean;
  onImport: () => void;
  onClose: () => void;
}

const DESTINATIONS = {
  yours: 'It will be merged with your progress here.',
  other: 'It will be merged with that account on this device. Yours will not change.',
  new: 'It will be added as a separate account: sign in with that email to use it.',
};

function describe({ account, changesAnything }: ImportPlan, signedOut: boolean): string {
  if (!changesAnything) return 'Everything in it is already on this device.';
  if (!signedOut) return DESTINATIONS[account];
  return account === 'new'
    ? 'It will be added to this device, and you will be signed in.'
    : 'It will be merged with that account on this device, and you will be signed in.';
}

const show = (value: string | number = '–'): string =>
  typeof value === 'number' ? formatNumber(value) : value;

function Changes({ differences }: { differences: readonly Difference[] }): ReactNode {
  if (differences.length === 0) return <p className={content.text}>No total will change.</p>;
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

export function ImportDialog({ plan, signedOut, onImport, onClose }: ImportDialogProps): ReactNode {
  const { owner, changesAnything, differences, newBests, newReplays, newDesigns } = plan;
  const gains = [
    newBests > 0 && counted(newBests, 'personal best'),
    newReplays > 0 && counted(newReplays, 'replay'),
    newDesigns > 0 && counted(newDesigns, 'variant'),
  ].filter((gain) => gain !== false);
  const verb = signedOut ? 'Restore' : 'Import';
  const confirmable = changesAnything || signedOut;
  return (
    <Dialog title={`${verb} Backup`} onClose={onClose}>
      <p className={content.text}>
        This is a backup of <strong>{owner.email}</strong>. {describe(plan, signedOut)}
      </p>
      {changesAnything && <Changes differences={differences} />}
      {gains.length > 0 && (
        <p className={content.text}>It brings {new Intl.ListFormat('en-GB').format(gains)}.</p>
      )}
      <div className={content.actions}>
        <Button onClick={onClose}>{confirmable ? 'Cancel' : 'OK'}</Button>
        {confirmable && (
          <Button variant="primary" onClick={onImport}>
            {changesAnything ? verb : 'Sign In'}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
