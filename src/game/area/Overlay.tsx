import type { ComponentProps, ReactNode } from 'react';
import { classNames } from '../../ui/class-names';
import styles from './Overlay.module.css';

/** A card in the middle of the game area, with the field dimmed behind it. */
export function Overlay({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return (
    <div className={styles.scrim}>
      <div {...rest} className={classNames(styles.card, className)} />
    </div>
  );
}
