import type { LucideIcon } from 'lucide-react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './Panel.module.css';

interface PanelProps extends Omit<ComponentProps<'section'>, 'title'> {
  /** Makes the panel a region of that name. */
  title?: ReactNode;
  icon?: LucideIcon;
  /** Shown at the far end of the title's row. */
  aside?: ReactNode;
}

export function Panel({ title, icon: Icon, aside, children, ...rest }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <section
      aria-labelledby={title ? titleId : undefined}
      {...rest}
      className={classNames(styles.panel, rest.className)}
    >
      {title && (
        <div className={styles.head}>
          {Icon && <Icon size={20} className={styles.icon} />}
          <h2 id={titleId}>{title}</h2>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}
