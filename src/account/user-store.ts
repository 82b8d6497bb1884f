import { storedValue } from '../device/stored-value';
import { parseUser, type User } from './user';

/** Who is signed in. The record is a summary of the account's progress, kept for a quick start. */
export const userStore = storedValue<User | null>('gamebar_user', {
  empty: null,
  decode(json) {
    const user = parseUser(json);
    return user ? { value: user } : { value: null, problem: 'damaged' };
  },
});
