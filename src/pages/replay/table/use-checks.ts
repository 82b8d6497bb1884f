import { atom, useStore } from 'jotai';
import { useEffect, useState } from 'react';
import { checkLink, type Refusal, type VerifiedRun } from './check-link';
import type { FoundLink } from './find-links';
import type { Entry } from './rank-runs';

/** The last table's runs by their codes, so that Back from a replay shows it at once. */
const verifiedAtom = atom<ReadonlyMap<string, VerifiedRun>>(new Map());

export interface Checks {
  readonly entries: readonly Entry[];
  readonly refused: readonly (Refusal & { readonly source: string })[];
}

/** Plays each link back in turn. Gives the number that are done until it can give them all. */
export function useChecks(links: readonly FoundLink[]): Checks | number {
  const store = useStore();
  const [state, setState] = useState<{ links: typeof links; checks: Checks | number }>();

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    async function checkAll(): Promise<void> {
      const known = store.get(verifiedAtom);
      const entries: Entry[] = [];
      const refused: Checks['refused'][number][] = [];
      for (const [done, { source, code, problem }] of links.entries()) {
        if (code && !known.has(code)) setState({ links, checks: done });
        const checked = code
          ? (known.get(code) ?? (await checkLink(code, { signal })))
          : { problem: `${problem}.` };
        if (signal.aborted) return;
        if ('problem' in checked) refused.push({ ...checked, source });
        else entries.push({ run: checked, source });
      }
      store.set(verifiedAtom, new Map(entries.map(({ run }) => [run.code, run])));
      setState({ links, checks: { entries, refused } });
    }
    checkAll().catch((error: unknown) => signal.aborted || reportError(error));
    return () => leaving.abort();
  }, [links, store]);

  return state?.links === links ? state.checks : 0;
}
