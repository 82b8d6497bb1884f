import { useAtomValue, useStore } from 'jotai';
import { useEffect, useLayoutEffect, useMemo } from 'react';
import { lateComponent, warnUnloaded } from '#lib/late.ts';
import type { RunController, StartGate } from '../run/controller';
import { useGame } from '../use-game';
import { Retry } from './retry';

export const RetryInput = lateComponent(async () => (await import('./RetryInput')).RetryInput);
export const RetryButton = lateComponent(async () => (await import('./RetryButton')).RetryButton);

export function useRetry(controller: RunController, gate: StartGate): Retry {
  const store = useStore();
  const retry = useMemo(() => new Retry(controller, store), [controller, store]);
  useLayoutEffect(() => retry.setGate(gate), [retry, gate]);

  // Ahead of the first pause, whose buttons would otherwise move as it arrives.
  const isShown = useAtomValue(useGame().atoms.status) !== 'loading';
  useEffect(() => void (isShown && RetryButton.load().catch(warnUnloaded)), [isShown]);
  return retry;
}
