import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './SearchBox.module.css';

interface SearchBoxProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
  onSubmit?: () => void;
  className?: string;
}

const LONGEST_SEARCH = 200;

export function SearchBox(props: SearchBoxProps): ReactNode {
  const { label, value, onChange, onSubmit, className } = props;
  return (
    <form
      role="search"
      aria-label={label}
      className={classNames(styles.search, className)}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit?.();
      }}
    >
      <Search size={18} />
      <input
        type="search"
        aria-label={label}
        placeholder="Search games..."
        enterKeyHint="search"
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        maxLength={LONGEST_SEARCH}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </form>
  );
}
