import { ArrowLeftRight, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import panel from '../panel.module.css';
import type { WordLayout } from '#variants/word-layout.ts';
import type { WordBox } from './word-box';
import styles from './Words.module.css';

interface QuestionsProps {
  box: WordBox;
  onChange: (layout: WordLayout) => void;
  onConfirm: () => void;
}

/** What is ambiguous about a list. The table below holds the answers. */
export function Questions({ box, onChange, onConfirm }: QuestionsProps): ReactNode {
  const { asks, columns, rows } = box;
  const hasSides = asks.columns && columns.length === 2;
  return (
    <section aria-label="Check the list" className={styles.questions}>
      <b>Check the table before you share it.</b>
      {asks.headings && (
        <p>
          {rows.some(({ isHeading }) => isHeading)
            ? 'Are the ticked rows the headings? They are left out.'
            : 'Is the first row headings? If so, tick it.'}
        </p>
      )}
      {asks.columns && (
        <p>
          {hasSides
            ? 'Which side holds the words, and which the clues?'
            : 'What is each column, and which is the clue? Choose at its top.'}
        </p>
      )}
      {asks.items && <p>Is each row one word to guess? If not, edit it or change the separator.</p>}
      <div className={panel.wrap}>
        <Button variant="primary" icon={Check} className={panel.grow} onClick={onConfirm}>
          Confirm the list
        </Button>
        {hasSides && (
          <Button icon={ArrowLeftRight} onClick={() => onChange({ columns: columns.toReversed() })}>
            Swap sides
          </Button>
        )}
      </div>
    </section>
  );
}
