import { useStore } from 'jotai';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import { useSettled } from '#ui/use-settled.ts';
import { pollPads } from '../gamepad/poll-pads';
import type { RunController, StartGate } from '../run/controller';
import { useControls } from '../use-controls';
import { useGame } from '../use-game';
import { isRetryKey } from './is-retry-key';
import { Retry } from './retry';

/** Retries by key and by gamepad. */
export function useRetry(controller: RunController, gate: StartGate, isResultOpen: boolean): Retry {
  const { bus } = useGame();
  const store = useStore();
  const controls = useControls();
  const settled = useSettled();
  const retry = useMemo(() => new Retry(controller, store), [controller, store]);
  useLayoutEffect(() => retry.setGate(gate), [retry, gate]);

  /** Any dialog but the result keeps the input to itself. */
  const isInReach = useEffectEvent(
    () => document.querySelectorAll('dialog[open]').length <= Number(isResultOpen),
  );
  const isAsked = useEffectEvent(
    (event: KeyboardEvent) => controller.canRetry && isRetryKey(event, controls),
  );

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const release = (): void => retry.release();
    let heldKey: string | undefined;

    function onKeyDown(event: KeyboardEvent): void {
      if (!isAsked(event) || !isInReach()) return;
      event.preventDefault();
      if (event.repeat) return;
      heldKey = event.code;
      retry.press('key');
    }
    // A Mac sends no keyup for a key that is let go while Cmd is down.
    function onKeyUp({ code, key }: KeyboardEvent): void {
      if (code === heldKey || key === 'Meta') release();
    }

    window.addEventListener('keydown', onKeyDown, { signal });
    window.addEventListener('keyup', onKeyUp, { signal, capture: true });
    for (const type of ['blur', 'gamepaddisconnected']) {
      window.addEventListener(type, release, { signal });
    }
    const stops = [release, bus.on('status', release), bus.on('restart', release)];
    return () => {
      listening.abort();
      for (const stop of stops) stop();
    };
  }, [bus, retry]);

  useEffect(() => {
    if (!settled) return undefined;
    const listening = new AbortController();
    pollPads(
      listening.signal,
      (_pad, button) => button === 'select' && isInReach() && retry.press('pad'),
      (_pad, button) => button === 'select' && retry.release(),
    );
    return () => listening.abort();
  }, [retry, settled]);

  return retry;
}
