import { Lock, Mail, User } from 'lucide-react';
import { useEffect, useId, useRef, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from '#ui/Button.tsx';
import { Spinner } from '#ui/Spinner.tsx';
import { useAuth } from '#account/AuthProvider.tsx';
import { accountExists } from '#account/storage/sign-in.ts';
import styles from './AuthPage.module.css';
import { Field } from '#ui/Field.tsx';
import { MatchIndicator, StrengthBar } from './PasswordAdvice';
import { validate, type AuthMode, type Fields, type FormError } from './validation';

const EMPTY: Fields = { username: '', email: '', password: '', confirmPassword: '' };
const FAILED: FormError = { message: 'Authentication failed. Please try again.' };
const THREW: FormError = { message: 'An error occurred. Please try again.' };
const TAKEN: FormError = {
  field: 'email',
  message: 'An account with this email already exists on this device',
};

function fieldsOf(form: HTMLFormElement | null): Fields {
  return { ...EMPTY, ...Object.fromEntries(new FormData(form ?? undefined)) };
}

interface AuthFormProps {
  mode: AuthMode;
  onEntered: (email: string) => void;
  /** Shown above the button. */
  children: ReactNode;
}

export function AuthForm({ mode, onEntered, children }: AuthFormProps): ReactNode {
  const { loading, login, register } = useAuth();
  // Only for the advice. The inputs hold their own text, as a password manager may fire no event.
  const [fields, setFields] = useState(EMPTY);
  const [errors, setErrors] = useState<readonly FormError[]>([]);
  const form = useRef<HTMLFormElement>(null);
  const errorsId = useId();
  const signingUp = mode === 'sign-up';
  const action = signingUp ? 'Create Account' : 'Sign In';

  // Disabling the form dropped the focus, so a failure has to give it back.
  useEffect(() => {
    if (errors.length === 0) return;
    const target = '[aria-invalid="true"], [type="submit"]';
    form.current?.querySelector<HTMLElement>(target)?.focus();
  }, [errors]);

  async function send({ username, email, password }: Fields): Promise<FormError[]> {
    try {
      const isIn = await (signingUp ? register(username, email, password) : login(email, password));
      if (!isIn) return [signingUp && accountExists(email) ? TAKEN : FAILED];
      onEntered(email);
      return [];
    } catch {
      return [THREW];
    }
  }

  function submit(entered: Fields): void {
    const invalid = validate(mode, entered);
    setFields(entered);
    setErrors(invalid);
    if (invalid.length === 0) void send(entered).then(setErrors);
  }

  function bind(name: keyof Fields): ComponentProps<'input'> {
    const invalid = errors.some(({ field }) => field === name);
    return {
      name,
      required: true,
      disabled: loading,
      'aria-invalid': invalid,
      'aria-describedby': invalid ? errorsId : undefined,
      onChange: ({ target }) => {
        setFields(fieldsOf(target.form));
        setErrors([]);
      },
    };
  }

  return (
    <form
      ref={form}
      noValidate
      aria-busy={loading}
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (!loading) submit(fieldsOf(event.currentTarget));
      }}
    >
      {errors.length > 0 && (
        <div id={errorsId} role="alert" className={styles.errors}>
          <ul>
            {errors.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </div>
      )}
      {signingUp && (
        <Field label="Username" icon={User} autoComplete="nickname" {...bind('username')} />
      )}
      {/* The email is what a password manager should file the password under. */}
      <Field label="Email" icon={Mail} type="email" autoComplete="username" {...bind('email')} />
      <Field
        label="Password"
        icon={Lock}
        type="password"
        autoComplete={signingUp ? 'new-password' : 'current-password'}
        {...bind('password')}
      >
        {signingUp && <StrengthBar password={fields.password} />}
      </Field>
      {signingUp && (
        <Field
          label="Confirm Password"
          icon={Lock}
          type="password"
          autoComplete="new-password"
          {...bind('confirmPassword')}
        >
          <MatchIndicator password={fields.password} confirmation={fields.confirmPassword} />
        </Field>
      )}
      {children}
      <Button type="submit" variant="primary" size="large" disabled={loading}>
        {loading ? <Spinner label="Please wait" /> : action}
      </Button>
    </form>
  );
}
