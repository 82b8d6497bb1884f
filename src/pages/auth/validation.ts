export type AuthMode = 'sign-in' | 'sign-up';

export interface Fields {
  readonly username: string;
  readonly email: string;
  readonly password: string;
  readonly confirmPassword: string;
}

export interface FormError {
  readonly field?: keyof Fields;
  readonly message: string;
}

const SHORTEST_PASSWORD = 6;
const SHORTEST_USERNAME = 3;
// These two only keep a pasted document out of storage.
const LONGEST_USERNAME = 200;
const LONGEST_EMAIL = 320;

/** An emoji or an accented letter is one character, however it is encoded. */
const length = (text: string): number => Array.from(text.normalize()).length;

function checkUsername(username: string): string | undefined {
  if (!username) return 'Username is required';
  if (length(username) < SHORTEST_USERNAME) {
    return `Username must be at least ${SHORTEST_USERNAME} characters`;
  }
  if (length(username) <= LONGEST_USERNAME) return undefined;
  return `Username must be at most ${LONGEST_USERNAME} characters`;
}

function checkEmail(email: string): string | undefined {
  if (!email) return 'Email is required';
  const valid = email.length <= LONGEST_EMAIL && /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email);
  return valid ? undefined : 'Email is invalid';
}

function checkPassword(password: string): string | undefined {
  if (!password) return 'Password is required';
  if (length(password) >= SHORTEST_PASSWORD) return undefined;
  return `Password must be at least ${SHORTEST_PASSWORD} characters`;
}

function checkConfirmation({ password, confirmPassword }: Fields): string | undefined {
  if (!confirmPassword) return 'Confirm password is required';
  return confirmPassword === password ? undefined : 'Passwords do not match';
}

/** Every failure, in the order of the fields. */
export function validate(mode: AuthMode, fields: Fields): FormError[] {
  const signingUp = mode === 'sign-up';
  const checks = [
    ['username', signingUp && checkUsername(fields.username.trim())],
    ['email', checkEmail(fields.email.trim())],
    ['password', checkPassword(fields.password)],
    ['confirmPassword', signingUp && checkConfirmation(fields)],
  ] as const;
  return checks.flatMap(([field, message]) => (message ? [{ field, message }] : []));
}

const STRENGTH_LABELS = ['Weak', 'Weak', 'Fair', 'Good', 'Strong'];

/** From 0 to 4 points. It is advice, and never blocks. */
export function passwordStrength(password: string): { points: number; label: string } {
  const points = [
    length(password) >= SHORTEST_PASSWORD,
    /\p{Lu}/u.test(password),
    /\p{Nd}/u.test(password),
    /[^\p{L}\p{M}\p{N}]/u.test(password),
  ].filter(Boolean).length;
  return { points, label: STRENGTH_LABELS[points] ?? '' };
}
