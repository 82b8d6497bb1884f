import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './EmptyState.module.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text: string;
  /** h1 when it is the whole page. */
  heading?: 'h1' | 'h2' | 'h3';
  /** The buttons that lead on. */
  children?: ReactNode;
}

/** Says why there is nothing to show, and what to do about it. */
export function EmptyState(props: EmptyStateProps): ReactNode {
  const { icon: Icon, title, text, heading: Heading = 'h2', children } = props;
  return (
    <div className={styles.empty} data-heading={Heading}>
      <Icon className={styles.icon} />
      <Heading>{title}</Heading>
      <p>{text}</p>
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  );
}
