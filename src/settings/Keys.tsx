import { useAtomValue } from 'jotai';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { keyNameAtom } from './key-names';
import styles from './Keys.module.css';

const ARROWS: Readonly<Record<string, LucideIcon>> = { ArrowUp, ArrowDown, ArrowLeft, ArrowRight };

/** A set of more keys than this is an alphabet, which need not be A to Z. */
const LONGEST_SET = 6;

export function Keys({ keys }: { keys: readonly string[] }): ReactNode {
  const nameOf = useAtomValue(keyNameAtom);
  const caps = keys.map((key) => {
    const Arrow = ARROWS[key];
    return (
      <kbd key={key}>
        {Arrow ? (
          <Arrow size={14} strokeWidth={3} role="img" aria-label={nameOf(key)} />
        ) : (
          nameOf(key)
        )}
      </kbd>
    );
  });
  return (
    <span className={styles.keys}>{caps.length > LONGEST_SET ? <kbd>Letter keys</kbd> : caps}</span>
  );
}
