import { useId, type ReactNode } from 'react';
import page from './LibraryPage.module.css';
import styles from './Shelf.module.css';

interface ShelfProps {
  /** The fragment of the library's address that leads here. */
  id: string;
  title: string;
  text: string;
  /** Shown at the far end of the title's row. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Shelf({ id, title, text, aside, children }: ShelfProps): ReactNode {
  const titleId = useId();
  return (
    <section id={id} aria-labelledby={titleId} className={styles.shelf}>
      <div className={page.head}>
        <div>
          <h2 id={titleId}>{title}</h2>
          <p>{text}</p>
        </div>
        {aside}
      </div>
      {children}
    </section>
  );
}
