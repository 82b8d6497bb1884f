import { useAtomValue } from 'jotai';
import { X } from 'lucide-react';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Button, ButtonLink, IconButton } from '#ui/Button.tsx';
import { openDialogsAtom } from '#ui/open-dialogs.ts';
import { currentNotices, dismissNotice, watchNotices, type Notice } from '#lib/notices.ts';
import styles from './Notices.module.css';

const SHOWN_FOR_MS = 7000;
const NONE: readonly Notice[] = [];

function NoticeBar({ notice }: { notice: Notice }): ReactNode {
  const { id, text, action, link } = notice;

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
      {link && (
        <ButtonLink to={link.to} state={link.state} onClick={() => dismissNotice(id)}>
          {link.label}
        </ButtonLink>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => dismissNotice(id)} />
    </div>
  );
}

export function Notices(): ReactNode {
  const notices = useSyncExternalStore(watchNotices, currentNotices, () => NONE);
  const dialog = useAtomValue(openDialogsAtom).at(-1);
  const list = (
    <section aria-label="Notices" aria-live="polite" className={styles.notices}>
      {notices.map((notice) => (
        <NoticeBar key={notice.id} notice={notice} />
      ))}
    </section>
  );
  return dialog ? createPortal(list, dialog) : list;
}
