import { useEffect, useState } from 'react';
import { showNotice } from '../../../lib/notices';
import { useAuth } from '../../../account/AuthProvider';
import type { User } from '../../../account/user';
import type * as SignedIn from './account-chunk';

type Parts = typeof SignedIn;

let loaded: Parts | undefined;

// Reloading is left to the player, who may be in the middle of a run.
function warnUnloaded(): void {
  showNotice({
    id: 'account-unloaded',
    text: 'Scores are not being saved: part of the site did not load.',
    action: { label: 'Reload', run: () => location.reload() },
  });
}

/** Calls back at once if the chunk is here already. */
export function withParts(then: (parts: Parts) => void): void {
  if (loaded) then(loaded);
  else import('./account-chunk').then((parts) => then((loaded = parts)), warnUnloaded);
}

/** Nothing for a visitor, nor until the chunk has come. The game plays on if it never does. */
export function useSignedIn(): (Parts & { user: User }) | undefined {
  const { user } = useAuth();
  const [parts, setParts] = useState(loaded);
  useEffect(() => {
    if (user) withParts(setParts);
  }, [user]);
  return user && parts ? { ...parts, user } : undefined;
}
