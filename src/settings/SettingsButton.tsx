import { Settings } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { lateComponent } from '#lib/late.ts';
import { Button, IconButton } from '#ui/Button.tsx';
import type { SettingsDialogProps } from './SettingsDialog';

const LABEL = 'Controls and Sound';

const SettingsDialog = lateComponent(async () => (await import('./SettingsDialog')).SettingsDialog);

type SettingsButtonProps = Pick<SettingsDialogProps, 'keys'> & { compact?: boolean };

export function SettingsButton({ keys, compact }: SettingsButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const button = { icon: Settings, onClick: () => setOpen(true) };
  return (
    <>
      {compact ? (
        <IconButton {...button} variant="secondary" label={LABEL} />
      ) : (
        <Button {...button}>{LABEL}</Button>
      )}
      {open && <SettingsDialog keys={keys} onClose={() => setOpen(false)} />}
    </>
  );
}
