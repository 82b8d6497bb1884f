import type { ComponentProps, ReactNode } from 'react';
import { classNames } from '#ui/class-names.ts';
import styles from './Overlay.module.css';

interface OverlayProps extends ComponentProps<'div'> {
  /** The main buttons. They stay in view, while the children scroll in a short window. */
  actions?: ReactNode;
}

/** A card in the middle of the game area, with the field dimmed behind it. */
export function Overlay({ className, children, actions, ...rest }: OverlayProps): ReactNode {
  return (
    <div className={styles.scrim}>
      <div {...rest} className={classNames(styles.card, className)}>
        <div className={styles.body}>{children}</div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
    </div>
  );
}
