/** The props of a link that opens /auth in its sign-up mode. */
export const SIGN_UP_LINK = { to: '/auth', state: 'sign-up' } as const;
