import { useState, type ReactNode } from 'react';
import { showNotice } from '#lib/notices.ts';
import { Dialog } from './Dialog';
import styles from './use-share.module.css';

type Share = (title: string, url: string, text?: string) => void;

/**
 * Hands over a link by the best means there is: a touch device's share sheet, else the clipboard,
 * else (as over plain HTTP) a dialog to copy it from. A `text` goes before the link.
 * Render the second item somewhere.
 */
export function useShare(): [share: Share, dialog: ReactNode] {
  const [shown, setShown] = useState<string>();

  async function share(title: string, url: string, text?: string): Promise<void> {
    const line = text ? `${text} ${url}` : url;
    try {
      if ('share' in navigator && matchMedia('(pointer: coarse)').matches) {
        await navigator.share({ title, url, text });
      } else {
        await navigator.clipboard.writeText(line);
        showNotice({ id: 'link-copied', text: text ? 'Copied, with the link.' : 'Link copied.' });
      }
    } catch (error) {
      const declined = error instanceof DOMException && error.name === 'AbortError';
      if (!declined) setShown(line);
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
  return [(...what) => void share(...what), dialog];
}
