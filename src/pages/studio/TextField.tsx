import { useEffect, useEffectEvent, useState, type ComponentProps, type ReactNode } from 'react';
import { classNames } from '#ui/class-names.ts';
import styles from './panel.module.css';

interface TextFieldProps extends ComponentProps<'input'> {
  value: string;
  /** The id of what is edited, if that can change. Typing then goes to the one that it began on. */
  subjectId?: string;
  /** Called on Enter or on leaving the field, if anything was typed. Escape drops the typing. */
  onCommit: (text: string) => void;
}

type Typing = Pick<TextFieldProps, 'value' | 'subjectId' | 'onCommit'>;

export function TextField(props: TextFieldProps): ReactNode {
  const { value, subjectId, onCommit, className, ...rest } = props;
  const [typed, setTyped] = useState<Typing>();
  const commit = (): void => {
    if (typed) (typed.subjectId === subjectId ? onCommit : typed.onCommit)(typed.value);
    setTyped(undefined);
  };
  const leaveSubject = useEffectEvent(commit);
  useEffect(() => leaveSubject(), [subjectId]);

  return (
    <input
      {...rest}
      type="text"
      autoComplete="off"
      autoCapitalize="off"
      spellCheck={false}
      value={typed?.value ?? value}
      data-typing={typed !== undefined || undefined}
      className={classNames(styles.input, className)}
      onChange={({ target }) => setTyped({ value: target.value, subjectId, onCommit })}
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
