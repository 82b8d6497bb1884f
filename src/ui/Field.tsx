import { Eye, EyeOff, type LucideIcon } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from './Button';
import styles from './Field.module.css';

interface FieldProps extends ComponentProps<'input'> {
  label: string;
  icon: LucideIcon;
}

/** A labelled text input. A password gets a button that shows it; children go underneath. */
export function Field({ label, icon: Icon, type, children, ...input }: FieldProps): ReactNode {
  const id = useId();
  const [shown, setShown] = useState(false);
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <div className={styles.box}>
        <Icon size={18} />
        <input
          id={id}
          type={shown ? 'text' : type}
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
          {...input}
        />
        {type === 'password' && (
          <IconButton
            icon={shown ? EyeOff : Eye}
            label={`${shown ? 'Hide' : 'Show'} ${label.toLowerCase()}`}
            disabled={input.disabled}
            // Keeps the focus, and so a tablet's keyboard, in the input.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => setShown(!shown)}
          />
        )}
      </div>
      {children}
    </div>
  );
}
