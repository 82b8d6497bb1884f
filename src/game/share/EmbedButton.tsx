import { Code, Copy } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { Dialog } from '#ui/Dialog.tsx';
import { isLoopback } from '#ui/share/is-loopback.ts';
import styles from '#ui/share/share.module.css';
import { useCopyField } from '#ui/share/use-copy-field.ts';
import { useGame } from '../use-game';
import { embedLine } from './embed-line';

interface Embedded {
  /** To the game's page. */
  link: string;
  /** What a screen reader calls the frame. */
  name: string;
}

function EmbedDialog({ link, name, onClose }: Embedded & { onClose: () => void }): ReactNode {
  const { game } = useGame();
  const { field, copy, state } = useCopyField(embedLine(game.id, link, name));
  return (
    <Dialog
      title="Embed"
      className={styles.dialog}
      onClose={onClose}
      actions={
        <Button data-autofocus variant="primary" icon={Copy} onClick={copy}>
          Copy Code
        </Button>
      }
    >
      <p className={styles.note}>
        Paste this into the HTML of your own page. It shows the game alone, at any size from 320 by
        320.
      </p>
      <div>
        <textarea {...field} rows={6} aria-label="Embed code" className={styles.field} />
        <p role="status" className={styles.said}>
          {state === 'copied' && 'Code copied.'}
          {state === 'selected' && 'The code is selected: copy it now.'}
        </p>
      </div>
      {isLoopback(link) && (
        <p className={styles.warning}>
          This code works only on this computer. Take it from the published site, or start the
          server with <code>--host</code>.
        </p>
      )}
    </Dialog>
  );
}

/** Gives the line that puts the game in another site's page. */
export function EmbedButton(props: Embedded & ComponentProps<typeof Button>): ReactNode {
  const { link, name, ...button } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Code} {...button} onClick={() => setOpen(true)}>
        Embed
      </Button>
      {open && <EmbedDialog link={link} name={name} onClose={() => setOpen(false)} />}
    </>
  );
}
