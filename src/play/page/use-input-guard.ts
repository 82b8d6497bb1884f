import { useRef, useState, type DOMAttributes, type SyntheticEvent } from 'react';

function swallow(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Handlers that ignore every key and tap begun in an element's first moments, and keys still held. */
export function useInputGuard(ms: number): DOMAttributes<HTMLElement> {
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
    onClickCapture: (event) => {
      if (beganEarly.current || isEarly()) swallow(event);
      beganEarly.current = false;
    },
  };
}
