import { useAtomValue } from 'jotai';
import { X } from 'lucide-react';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { currentNotices, dismissNotice, watchNotices, type Notice } from '#lib/notices.ts';
import { Button, IconButton } from './Button';
import styles from './NoticeList.module.css';
import { openDialogsAtom } from './open-dialogs';

const SHOWN_FOR_MS = 7000;
const NONE: readonly Notice[] = [];

function NoticeBar({ notice, children }: { notice: Notice; children: ReactNode }): ReactNode {
  const { id, text, action } = notice;

  useEffect(() => {
    if (notice.sticky || notice.action || notice.link) return undefined;
    const timer = setTimeout(() => dismissNotice(notice.id), SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    // Pressing a notice leaves focus where it was, so a run goes on.
    <div className={styles.notice} onMouseDown={(event) => event.preventDefault()}>
      <p>{text}</p>
      {action && (
        <Button
          onClick={() => {
            dismissNotice(id);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      {children}
      <IconButton icon={X} label="Dismiss" onClick={() => dismissNotice(id)} />
    </div>
  );
}

/** The notices of the moment, over the page or the dialog in front of it. `linkOf` draws one's link. */
export function NoticeList({ linkOf }: { linkOf?: (notice: Notice) => ReactNode }): ReactNode {
  const notices = useSyncExternalStore(watchNotices, currentNotices, () => NONE);
  const dialog = useAtomValue(openDialogsAtom).at(-1);
  const list = (
    <section aria-label="Notices" aria-live="polite" className={styles.notices}>
      {notices.map((notice) => (
        <NoticeBar key={notice.id} notice={notice}>
          {linkOf?.(notice)}
        </NoticeBar>
      ))}
    </section>
  );
  return dialog ? createPortal(list, dialog) : list;
}
