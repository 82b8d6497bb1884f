/** The props of a link that opens /auth in its sign-up mode. */
export const SIGN_UP_LINK = { to: '/auth', state: 'sign-up' } as const;

/** What /auth finds in its history entry when a visitor has come to keep a score. */
export interface KeepOffer {
  readonly mode: 'sign-in' | 'sign-up';
  /** True, or the run itself in an entry that the second release made. */
  readonly kept: unknown;
}
