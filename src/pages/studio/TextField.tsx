import { useEffect, useEffectEvent, useState, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '#ui/class-names.ts';
import styles from './panel.module.css';

interface TextFieldProps extends ComponentProps<'input'> {
  value: string;
  /** Also commits when the field is removed. Key it by what it edits, so that the typing goes there. */
  commitsOnRemoval?: boolean;
  /** Called on Enter or on leaving the field, if anything was typed. Escape drops the typing. */
  onCommit: (text: string) => void;
}

export function TextField(props: TextFieldProps): ReactNode {
  const { value, commitsOnRemoval, onCommit, className, ...rest } = props;
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    if (typed !== undefined) onCommit(typed);
    setTyped(undefined);
  };
  const onRemoval = useEffectEvent(() => {
    if (commitsOnRemoval && typed !== undefined) onCommit(typed);
  });
  useEffect(() => () => onRemoval(), []);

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
        // These keys belong to an input method while it composes.
        if (event.nativeEvent.isComposing) return;
        if (event.key === 'Enter') commit();
        if (event.key !== 'Escape' || typed === undefined) return;
        event.stopPropagation();
        setTyped(undefined);
      }}
    />
  );
}
