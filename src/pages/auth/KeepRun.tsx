import { useSetAtom } from 'jotai';
import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { keptRunIdAtom } from '#account/kept-run.ts';
import { showNotice } from '#lib/notices.ts';

/** Gives the visitor's run to the account just entered, then goes on to Home. */
export function KeepRun({ state }: { state: unknown }): null {
  const navigate = useNavigate();
  const setKeptRunId = useSetAtom(keptRunIdAtom);

  useEffect(() => {
    let isHere = true;
    void import('./keep-run')
      .then(({ keepRun }) => setKeptRunId(keepRun(state)))
      .catch(() => {
        const text = 'That score could not be kept: the run did not load.';
        showNotice({ id: 'run-kept', text, sticky: true });
      })
      // Replacing this history entry is what stops the run from being kept twice.
      .then(() => (isHere ? navigate('/', { replace: true }) : undefined));
    return () => void (isHere = false);
  }, [state, navigate, setKeptRunId]);

  return null;
}
