import { useState, type ComponentType, type ReactNode } from 'react';
import { lateComponent } from '#lib/late.ts';
import type { LinkDialogProps, Shared } from './LinkDialog';
import { useCopy } from './use-copy';

const LinkDialog = lateComponent(async () => (await import('./LinkDialog')).LinkDialog);

/** One press copies a link and opens the dialog that shows it. Render the second item somewhere. */
export function useShare(
  Dialog: ComponentType<LinkDialogProps> = LinkDialog,
): [share: (shared: Shared) => void, dialog: ReactNode] {
  const [shown, setShown] = useState<Shared>();
  const [copied, copy] = useCopy();

  function share(shared: Shared): void {
    setShown(shared);
    void copy(shared.line ?? shared.link);
  }
  return [
    share,
    shown && <Dialog {...shown} copied={copied} onClose={() => setShown(undefined)} />,
  ];
}
