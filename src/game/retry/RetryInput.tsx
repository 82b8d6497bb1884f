import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { pollPads } from '../gamepad/poll-pads';
import { useControls } from '../use-controls';
import { useGame } from '../use-game';
import { isRetryKey } from './is-retry-key';
import type { Retry } from './retry';
import { RetryHold } from './RetryHold';

interface RetryInputProps {
  retry: Retry;
  isResultOpen: boolean;
}

/** Retries by key and by gamepad, and shows a hold. */
export function RetryInput({ retry, isResultOpen }: RetryInputProps): ReactNode {
  const { bus } = useGame();
  const controls = useControls();

  /** Any dialog but the result keeps the input to itself. */
  const isInReach = useEffectEvent(
    () => document.querySelectorAll('dialog[open]').length <= Number(isResultOpen),
  );
  const isAsked = useEffectEvent(
    (event: KeyboardEvent) => retry.isAvailable && isRetryKey(event, controls),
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

    // Ahead of the result's guard, which is there for the game's own keys.
    window.addEventListener('keydown', onKeyDown, { signal, capture: true });
    window.addEventListener('keyup', onKeyUp, { signal, capture: true });
    for (const type of ['blur', 'gamepaddisconnected']) {
      window.addEventListener(type, release, { signal });
    }
    pollPads(
      signal,
      (_pad, button) => button === 'select' && isInReach() && retry.press('pad'),
      (_pad, button) => button === 'select' && release(),
    );
    const stops = [release, bus.on('status', release), bus.on('restart', release)];
    return () => {
      listening.abort();
      for (const stop of stops) stop();
    };
  }, [bus, retry]);

  return <RetryHold retry={retry} />;
}
