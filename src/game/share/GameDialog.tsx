import type { ReactNode } from 'react';
import { formatNumber } from '#lib/format-number.ts';
import { SAFE_LINK_LENGTH } from '#runs/replay/limits.ts';
import { LinkDialog, type LinkDialogProps } from '#ui/share/LinkDialog.tsx';
import styles from '#ui/share/share.module.css';
import { EmbedButton } from './EmbedButton';

/** Shares the address of a game's page. */
export function GameDialog(props: LinkDialogProps): ReactNode {
  const { link } = props;
  return (
    <LinkDialog
      {...props}
      actions={<EmbedButton variant="quiet" link={link} name={document.title} />}
    >
      {link.length > SAFE_LINK_LENGTH && (
        <p className={styles.note}>
          This link has over {formatNumber(SAFE_LINK_LENGTH)} characters, and some chat apps cut
          such links.
        </p>
      )}
    </LinkDialog>
  );
}
