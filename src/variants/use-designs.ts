import { useEffect, useState } from 'react';
import type { Design } from './design';
import { designStore } from './design-store';

/** My variants, the last edited first. Nothing until they have been read. */
export function useDesigns(): readonly Design[] | undefined {
  const [designs, setDesigns] = useState<readonly Design[]>();
  useEffect(() => {
    const left = new AbortController();
    const show = (): void => setDesigns(designStore.list);
    const load = (): void => void designStore.load();
    addEventListener('focus', load);
    void designStore.load().then(() => {
      if (left.signal.aborted) return;
      designStore.addEventListener('change', show);
      show();
    });
    return () => {
      left.abort();
      removeEventListener('focus', load);
      designStore.removeEventListener('change', show);
    };
  }, []);
  return designs;
}
