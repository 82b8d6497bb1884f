import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameEntry } from '#kit/contract/entry.ts';
import { formatNumber } from '#lib/format-number.ts';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { downloadText } from '#ui/download-text.ts';
import { LinkDialog } from '#ui/share/LinkDialog.tsx';
import styles from '#ui/share/share.module.css';
import { ownTitleOf, type VariantLabel } from '#variants/variant.ts';
import { replayFileName, replayFileText } from './file';
import { SAFE_LINK_LENGTH } from './limits';
import { linkTo } from '../record/links';

interface Shared {
  game: GameEntry;
  code: string;
  /** The score, or for a timed run the time. */
  result: string;
  /** Keeps apart the files of a class. */
  player?: string;
  /** Gives the code for the file, if that is not `code`. */
  fileCode?: () => string;
}

export function SaveButton({
  game,
  code,
  result,
  player,
  fileCode,
  main,
}: Shared & { main?: boolean }): ReactNode {
  const save = (): void =>
    downloadText(
      replayFileName(game.title, result, player),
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
  variant?: VariantLabel;
  onClose: () => void;
  children?: ReactNode;
}

/** Offers a replay as a link, or as a file alone when the link would be too long. */
export function ShareDialog({ title, onClose, children, ...shared }: ShareDialogProps): ReactNode {
  const link = linkTo(shared.code);
  const save = <SaveButton main={!link} {...shared} />;
  if (!link) {
    return (
      <Dialog title={title} className={styles.dialog} actions={save} onClose={onClose}>
        <p className={styles.note}>
          This run is too long for a link or a QR code, so send it as a file. It opens on the
          Replays page, linked at the foot of every page.
        </p>
        {children}
      </Dialog>
    );
  }
  const subject = `Beat ${shared.result} in ${ownTitleOf(shared.variant) ?? shared.game.title}`;
  return (
    <LinkDialog {...{ title, subject, link, onClose }} actions={save}>
      <p className={styles.note}>
        The link holds the whole run, and nothing is uploaded. Whoever opens it can watch, then play
        the same course.
      </p>
      {link.length > SAFE_LINK_LENGTH && (
        <p className={styles.note}>
          This link has over {formatNumber(SAFE_LINK_LENGTH)} characters, and some chat apps cut
          such links. If it does not open, send the file.
        </p>
      )}
      {children}
    </LinkDialog>
  );
}
