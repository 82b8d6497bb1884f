import { useSyncExternalStore, type ReactNode } from 'react';
import type { PadButton } from '#kit/contract/controls.ts';
import { Facts } from '#ui/Facts.tsx';
import { useControls } from '../use-controls';
import { connectedPads } from './read-pad';

function watchPads(onChange: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['gamepadconnected', 'gamepaddisconnected']) {
    window.addEventListener(type, onChange, { signal: listening.signal });
  }
  return () => listening.abort();
}

function padName(button: PadButton): string {
  return /^(a|b|x|y|lb|rb)$/.test(button) ? button.toUpperCase() : `Pad ${button}`;
}

/** The gamepad's part of How to Play, while one is connected. */
export function GamepadHelp({ hasRetry }: { hasRetry: boolean }): ReactNode {
  const { actions } = useControls().controls;
  if (
    !useSyncExternalStore(
      watchPads,
      () => connectedPads().length > 0,
      () => false,
    )
  )
    return null;
  const rows = actions.flatMap(({ label, pad, player }) =>
    pad ? [[label, `${padName(pad)}${player ? ` on gamepad ${player}` : ''}`] as const] : [],
  );
  return (
    <>
      <h3>Gamepad</h3>
      <Facts
        rows={[...rows, ['Pause', 'Start'], ...(hasRetry ? [['Retry', 'Select'] as const] : [])]}
      />
    </>
  );
}
