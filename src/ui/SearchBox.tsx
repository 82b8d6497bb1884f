import { Search } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './SearchBox.module.css';

interface SearchBoxProps {
  label: string;
  value: string;
  onChange: (text: string) => void;
  onSubmit?: (text: string) => void;
  className?: string;
}

const LONGEST_SEARCH = 200;

export function SearchBox(props: SearchBoxProps): ReactNode {
  const { label, value, onChange, onSubmit, className } = props;
  const field = useRef<HTMLInputElement>(null);
  return (
    <form
      role="search"
      aria-label={label}
      className={classNames(styles.search, className)}
      onSubmit={(event) => {
        event.preventDefault();
        // From the field itself, which may have been filled with no event.
        const text = field.current?.value ?? value;
        if (text !== value) onChange(text);
        onSubmit?.(text);
      }}
    >
      <Search size={18} />
      <input
        ref={field}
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
