import { ArrowLeftRight, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import type { ListBox } from './list-box';
import styles from './list-editor.module.css';

interface QuestionsProps {
  box: ListBox;
  asksHeadings: boolean;
  /** The other questions. */
  children: ReactNode;
  onConfirm: () => void;
  /** Given where it matters which of two columns is which. */
  onSwap?: () => void;
}

/** What is ambiguous about a list. The table below holds the answers. */
export function Questions(props: QuestionsProps): ReactNode {
  const { box, asksHeadings, children, onConfirm, onSwap } = props;
  return (
    <section aria-label="Check the list" className={styles.questions}>
      <b>Check the table before you share it.</b>
      {asksHeadings && (
        <p>
          {box.rows.some(({ isHeading }) => isHeading)
            ? 'Are the ticked rows the headings? They are left out.'
            : 'Is the first row headings? If so, tick it.'}
        </p>
      )}
      {children}
      <div className={panel.wrap}>
        <Button variant="primary" icon={Check} className={panel.grow} onClick={onConfirm}>
          Confirm the list
        </Button>
        {onSwap && (
          <Button icon={ArrowLeftRight} onClick={onSwap}>
            Swap sides
          </Button>
        )}
      </div>
    </section>
  );
}
