import { useEffect } from 'react';
import { flushSync } from 'react-dom';

/** A field commits its typing when it loses the focus, which a reload or a closed tab does not take. */
export function useCommitOnLeaving(): void {
  useEffect(() => {
    function commit(): void {
      const field = document.activeElement;
      if (!field?.matches('input, textarea')) return;
      flushSync(() => field.dispatchEvent(new FocusEvent('focusout', { bubbles: true })));
    }
    const listening = new AbortController();
    // In the capture phase, so that the design store then finds the change.
    const options = { capture: true, signal: listening.signal };
    for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, commit, options);
    return () => listening.abort();
  }, []);
}
