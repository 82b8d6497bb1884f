import { useSetAtom } from 'jotai';
import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { isFramed, moveFocus } from '#lib/frame.ts';
import { IconButton } from './Button';
import { classNames } from './class-names';
import styles from './Dialog.module.css';
import { openDialogsAtom } from './open-dialogs';

interface DialogProps extends Omit<ComponentProps<'dialog'>, 'title' | 'onClose' | 'ref'> {
  title: ReactNode;
  /** A picture before the title, which the dialog's own class places. */
  cover?: ReactNode;
  /** The main buttons. They stay in view, while the children scroll in a short window. */
  actions?: ReactNode;
  /** Asked for by Escape and the Close button. The dialog stays until `open` turns false. */
  onClose: () => void;
}

function show(dialog: HTMLDialogElement): void {
  // The browser's own choice of focus would take it from the page round a frame, and scroll that page.
  dialog.inert = isFramed();
  dialog.showModal();
  dialog.inert = false;
  moveFocus(dialog.querySelector<HTMLElement>('[data-autofocus]') ?? (isFramed() ? dialog : null));
}

function OpenDialog(props: DialogProps): ReactNode {
  const { title, cover, actions, onClose, className, children, ...rest } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const setOpenDialogs = useSetAtom(openDialogsAtom);

  // A layout effect closes it while it is still in the page, which is what gives focus back.
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return undefined;
    show(dialog);
    setOpenDialogs((open) => [...open, dialog]);
    return () => {
      dialog.close();
      setOpenDialogs((open) => open.filter((other) => other !== dialog));
    };
  }, [setOpenDialogs]);

  return (
    <dialog
      {...rest}
      ref={ref}
      aria-labelledby={titleId}
      className={classNames(styles.dialog, className)}
      onCancel={(event) => {
        // A file input's own cancel event bubbles here too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      // Browsers close on a second Escape whatever the page says; the owner has the last word.
      onClose={({ currentTarget: dialog }) => {
        if (dialog.isConnected && !dialog.open) show(dialog);
      }}
    >
      {cover}
      <h2 id={titleId} className={styles.title}>
        {title}
      </h2>
      {/* Beside a cover it can be too low for its contents, and keys must be able to scroll it. */}
      <div className={styles.body} tabIndex={cover ? 0 : undefined}>
        {children}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
      <IconButton icon={X} label="Close" className={styles.close} onClick={onClose} />
    </dialog>
  );
}

/** A modal. Focus starts on the child marked `data-autofocus`, else on the first control. */
export function Dialog({ open = true, ...props }: DialogProps): ReactNode {
  return open && <OpenDialog {...props} />;
}
