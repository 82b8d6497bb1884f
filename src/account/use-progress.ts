import { useAtomValue } from 'jotai';
import { useEffect, useMemo } from 'react';
import type { Progress } from './progress/schema';
import { fileOf, progressOf, publishUser } from './storage/accounts';
import type { User } from './user';

/** The user's progress, kept up to date with this tab and the others. Import it lazily. */
export function useProgress(user: User): Progress {
  const file = useAtomValue(fileOf(user.email).atom);
  // The store has the last word if the user record fell behind it, say while storage was full.
  useEffect(() => publishUser(user.email), [user.email]);
  return useMemo(() => file ?? progressOf(user), [file, user]);
}
