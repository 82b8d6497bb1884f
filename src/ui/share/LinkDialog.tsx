import { Copy, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { lateComponent } from '#lib/late.ts';
import { Button } from '../Button';
import { Dialog } from '../Dialog';
import { isLoopback } from './is-loopback';
import styles from './share.module.css';
import { useCopyField } from './use-copy-field';

const QrCode = lateComponent(
  async () => (await import('./QrCode')).QrCode,
  <div className={styles.room} />,
);

export interface Shared {
  /** Of the dialog. */
  readonly title: string;
  /** What the link leads to, for the device's share sheet. */
  readonly subject: string;
  readonly link: string;
  /** What is copied, if that is more than the link. */
  readonly line?: string;
}

export interface LinkDialogProps extends Shared {
  /** What the press that opened the dialog has copied. */
  copied?: string;
  /** Buttons after those that send the link. */
  actions?: ReactNode;
  /** Above the link. */
  children?: ReactNode;
  onClose: () => void;
}

/** The one way that a link leaves: copied, through the device's share sheet, or as a QR code. */
export function LinkDialog(props: LinkDialogProps): ReactNode {
  const { title, subject, link, line, copied, actions, children, onClose } = props;
  const { field, copy, state } = useCopyField(line ?? link, copied);
  const sheet = { title: subject, url: link, text: line?.replace(link, '').trim() };
  // The sheet rejects when it is dismissed, and the link is still on offer here.
  const share = (): void => void navigator.share(sheet).catch(() => {});

  return (
    <Dialog
      title={title}
      className={styles.dialog}
      onClose={onClose}
      actions={
        <>
          <Button data-autofocus variant="primary" icon={Copy} onClick={copy}>
            Copy Link
          </Button>
          {'share' in navigator && (
            <Button icon={Share2} onClick={share}>
              Share
            </Button>
          )}
          {actions}
        </>
      }
    >
      {children}
      <div>
        <input {...field} aria-label="Link" className={styles.field} />
        <p role="status" className={styles.said}>
          {state === 'copied' && (line ? 'Copied, with the link.' : 'Link copied.')}
          {state === 'selected' && 'The link is selected: copy it now.'}
        </p>
      </div>
      {isLoopback(link) && (
        <p className={styles.warning}>
          This link opens only on this computer. For other devices, start the server with{' '}
          <code>--host</code> and share from the network address that it prints.
        </p>
      )}
      <QrCode link={link} />
    </Dialog>
  );
}
