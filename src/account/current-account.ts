import { accountOf } from './user';
import { userStore } from './user-store';

/** Who is signed in at this moment, or '' for a visitor. */
export const currentAccount = (): string => accountOf(userStore.read()?.email ?? '');
