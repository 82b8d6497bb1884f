import { useMemo, useSyncExternalStore } from 'react';
import type { SavedRun } from './save-format';
import { savedRuns, savesRevision, watchSaves } from './save-store';

/** An account's unfinished runs, the latest first. A prerendered page starts with none. */
export function useSavedRuns(owner: string): SavedRun[] {
  const revision = useSyncExternalStore(watchSaves, savesRevision, () => -1);
  return useMemo(() => (revision < 0 ? [] : savedRuns(owner)), [owner, revision]);
}
