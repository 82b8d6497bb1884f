import { useEffect, useState } from 'react';
import { reloadOnce } from '#lib/reload-once.ts';
import { useHydrated } from '#lib/use-hydrated.ts';
import type { LazyPage } from './lazy-page';

/** Fetches a page's chunk. A missing one may mean a new release, so it gets one reload. */
export function usePageCode(page: LazyPage): 'loading' | 'loaded' | 'failed' {
  // A page that is being hydrated has what it needs, for as long as it stays on screen.
  const [shown, setShown] = useState<{ page: LazyPage; hasFailed?: boolean } | undefined>(
    useHydrated() ? undefined : { page },
  );
  if (shown && shown.page !== page) setShown(undefined);
  const isSettled = shown?.page === page || page.isLoaded();

  useEffect(() => {
    if (isSettled) return undefined;
    // Someone who has moved on may be in the middle of a run.
    let hasLeft = false;
    page.load().then(
      () => hasLeft || setShown({ page }),
      () => hasLeft || reloadOnce() || setShown({ page, hasFailed: true }),
    );
    return () => void (hasLeft = true);
  }, [page, isSettled]);

  if (!isSettled) return 'loading';
  return page.isLoaded() || !shown?.hasFailed ? 'loaded' : 'failed';
}
