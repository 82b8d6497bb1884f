/** The record under the `gamebar_user` key, field for field as specified. */
export interface User {
  readonly id: string;
  readonly username: string;
  readonly email: string;
  readonly coins: number;
  readonly level: number;
  readonly achievements: readonly string[];
  readonly avatar: string;
  /** yyyy-mm-dd */
  readonly joinDate: string;
  readonly gamesPlayed: number;
  readonly highestScore: number;
}

/** The email names the account, so it is the one field that never changes. */
export type UserChanges = Partial<Omit<User, 'email'>>;

const TEXTS = ['id', 'username', 'email', 'avatar', 'joinDate'];
const NUMBERS = ['coins', 'level', 'gamesPlayed', 'highestScore'];

/** Written by hand because every page runs it, and a schema library would double its weight. */
export function parseUser(value: unknown): User | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  // The specification allows a user without an avatar.
  const fields: Record<string, unknown> = { ...value };
  fields.avatar ??= '';
  const { achievements } = fields;
  const valid =
    TEXTS.every((name) => typeof fields[name] === 'string') &&
    NUMBERS.every((name) => Number.isFinite(fields[name])) &&
    Array.isArray(achievements) &&
    achievements.every((name) => typeof name === 'string');
  return valid ? (fields as unknown as User) : undefined;
}

/** What identifies an account on this device: its email, without regard to case. */
export function accountOf(email: string): string {
  return email.trim().toLowerCase();
}
