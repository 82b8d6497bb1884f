import { useRef, useState, type DOMAttributes, type SyntheticEvent } from 'react';

// React has `onCancelCapture`, but its types leave it out.
export type Guard = DOMAttributes<HTMLElement> & {
  onCancelCapture: (event: SyntheticEvent) => void;
};

/** Long enough for a player who is still flapping to notice that the game is over. */
export const RESULT_GUARD_MS = 400;

function swallow(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Handlers that ignore every key and tap begun in an element's first moments, and keys still held. */
export function useInputGuard(ms: number): Guard {
  const [readyAt] = useState(() => performance.now() + ms);
  const beganEarly = useRef(false);
  const isEarly = (): boolean => performance.now() < readyAt;

  return {
    onPointerDownCapture: () => (beganEarly.current = isEarly()),
    onKeyDownCapture: (event) => {
      beganEarly.current = isEarly() || (event.repeat && event.key !== 'Tab');
      if (beganEarly.current) swallow(event);
    },
    onKeyUpCapture: (event) => {
      if (beganEarly.current) swallow(event);
      beganEarly.current = false;
    },
    // A gamepad's B, which is also a brake or a rotation, asks a dialog to close.
    onCancelCapture: (event) => {
      if (isEarly()) swallow(event);
    },
    onClickCapture: (event) => {
      if (beganEarly.current || isEarly()) swallow(event);
      beganEarly.current = false;
    },
  };
}
