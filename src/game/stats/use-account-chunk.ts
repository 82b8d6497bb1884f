import { useEffect, useState } from 'react';
import { showNotice } from '#lib/notices.ts';
import { useAuth } from '#account/AuthProvider.tsx';
import type { User } from '#account/user.ts';
import type * as SignedIn from './account-chunk';

type AccountChunk = typeof SignedIn;

let loaded: AccountChunk | undefined;

// Reloading is left to the player, who may be in the middle of a run.
function warnUnloaded(): void {
  showNotice({
    id: 'account-unloaded',
    text: 'Scores are not being saved: part of the site did not load.',
    action: { label: 'Reload', run: () => location.reload() },
  });
}

/** Calls back at once if the chunk is here already. */
export function withAccountChunk(then: (chunk: AccountChunk) => void): void {
  if (loaded) then(loaded);
  else import('./account-chunk').then((chunk) => then((loaded = chunk)), warnUnloaded);
}

/** Nothing for a visitor, nor until the chunk has come. The game plays on if it never does. */
export function useAccountChunk(): (AccountChunk & { user: User }) | undefined {
  const { user } = useAuth();
  const [chunk, setChunk] = useState(loaded);
  useEffect(() => {
    if (user) withAccountChunk(setChunk);
  }, [user]);
  return user && chunk ? { ...chunk, user } : undefined;
}
