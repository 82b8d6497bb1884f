import { useState, type ReactNode } from 'react';
import { showNotice } from '../lib/notices';
import { Dialog } from './Dialog';
import styles from './use-share.module.css';

/**
 * Hands over a link by the best means there is: a touch device's share sheet, else the clipboard,
 * else (as over plain HTTP) a dialog to copy it from. Render the second item somewhere.
 */
export function useShare(): [share: (title: string, url: string) => void, dialog: ReactNode] {
  const [shown, setShown] = useState<string>();

  async function share(title: string, url: string): Promise<void> {
    try {
      if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
        await navigator.share({ title, url });
      } else {
        await navigator.clipboard.writeText(url);
        showNotice({ id: 'link-copied', text: 'Link copied.' });
      }
    } catch (error) {
      const declined = error instanceof DOMException && error.name === 'AbortError';
      if (!declined) setShown(url);
    }
  }

  const dialog = shown !== undefined && (
    <Dialog title="Copy this link" onClose={() => setShown(undefined)}>
      <input
        readOnly
        data-autofocus
        aria-label="Link"
        value={shown}
        className={styles.link}
        onFocus={({ target }) => target.select()}
      />
    </Dialog>
  );
  return [(title, url) => void share(title, url), dialog];
}
