import { Copy, Download, Share2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { formatNumber } from '#lib/format-number.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { downloadText } from '#ui/download-text.ts';
import { replayFileName, replayFileText } from './file';
import { SAFE_LINK_LENGTH } from './limits';
import { linkTo } from '../record/links';
import styles from './ShareDialog.module.css';

interface Shared {
  game: GameEntry;
  code: string;
  /** The score, or for a timed run the time. */
  result: string;
  /** Gives the code for the file, if that is not `code`. */
  fileCode?: () => string;
}

export function SaveButton({
  game,
  code,
  result,
  fileCode,
  main,
}: Shared & { main?: boolean }): ReactNode {
  const save = (): void =>
    downloadText(
      replayFileName(game.id, result),
      replayFileText(fileCode?.() ?? code),
      'text/plain',
    );
  return (
    <Button icon={Download} variant={main ? 'primary' : 'secondary'} onClick={save}>
      Save as File
    </Button>
  );
}

interface ShareDialogProps extends Shared {
  title: string;
  onClose: () => void;
  children?: ReactNode;
}

/** Offers a replay as a link, or as a file alone when the link would be too long. */
export function ShareDialog({ title, onClose, children, ...shared }: ShareDialogProps): ReactNode {
  const link = linkTo(shared.code);
  const field = useRef<HTMLInputElement>(null);
  const [said, setSaid] = useState<{ url: string; text: string }>();

  async function copy(url: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setSaid({ url, text: 'Link copied.' });
    } catch {
      // Plain HTTP has no clipboard, but can still copy a selection.
      field.current?.focus();
      const copied = document.execCommand?.('copy');
      setSaid({ url, text: copied ? 'Link copied.' : 'The link is selected: copy it now.' });
    }
  }

  const challenge = `Beat ${shared.result} in ${shared.game.title}`;
  // The sheet rejects when it is dismissed, and the link is still on offer here.
  const share = (): void => void navigator.share({ title: challenge, url: link }).catch(() => {});

  const actions = (
    <>
      {link && (
        <Button data-autofocus variant="primary" icon={Copy} onClick={() => void copy(link)}>
          Copy Link
        </Button>
      )}
      {link && 'share' in navigator && (
        <Button icon={Share2} onClick={share}>
          Share
        </Button>
      )}
      <SaveButton main={!link} {...shared} />
    </>
  );

  return (
    <Dialog title={title} className={styles.dialog} actions={actions} onClose={onClose}>
      <p className={styles.note}>
        {link
          ? 'The link holds the whole run, and nothing is uploaded. Whoever opens it can watch, then play the same course.'
          : 'This run is too long for a link, so send it as a file. It opens on the Replays page, linked at the foot of every page.'}
      </p>
      {link && link.length > SAFE_LINK_LENGTH && (
        <p className={styles.note}>
          This link has over {formatNumber(SAFE_LINK_LENGTH)} characters, and some chat apps cut
          such links. If it does not open, send the file.
        </p>
      )}
      {children}
      {link && (
        <>
          <label className={styles.field}>
            Link
            <input ref={field} readOnly value={link} onFocus={({ target }) => target.select()} />
          </label>
          <p role="status" className={styles.said}>
            {said?.url === link && said.text}
          </p>
        </>
      )}
    </Dialog>
  );
}
