import { useState, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '#ui/class-names.ts';
import styles from './panel.module.css';

interface TextFieldProps extends ComponentProps<'input'> {
  value: string;
  /** Called on Enter or on leaving the field, if anything was typed. Escape drops the typing. */
  onCommit: (text: string) => void;
}

export function TextField({ value, onCommit, className, ...rest }: TextFieldProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    if (typed !== undefined) onCommit(typed);
    setTyped(undefined);
  };
  return (
    <input
      {...rest}
      type="text"
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      value={typed ?? value}
      data-typing={typed !== undefined || undefined}
      className={classNames(styles.input, className)}
      onChange={({ target }) => setTyped(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === 'Enter') commit();
        if (event.key !== 'Escape' || typed === undefined) return;
        event.stopPropagation();
        setTyped(undefined);
      }}
    />
  );
}
