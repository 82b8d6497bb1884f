import { useEffect, type RefObject } from 'react';

const DOUBLE_TAP_MS = 400;
/** In CSS pixels. */
const DOUBLE_TAP_REACH = 40;

/** The second half of a double tap on a control that vanishes, such as Start Game, is no move. */
export function useDoubleTapGuard(area: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let last: { readonly click: MouseEvent; readonly control: Element } | undefined;

    function onClick(click: MouseEvent): void {
      // A click that is made by a key or by a script has no place.
      if (click.detail === 0 || !click.isTrusted || !(click.target instanceof Element)) return;
      const control = click.target.closest('button, a');
      if (control) last = { click, control };
    }
    function onPointerDown(event: PointerEvent): void {
      if (!last || last.control.isConnected || area.current?.dataset.state !== 'playing') return;
      const { timeStamp, x, y } = last.click;
      const isNear = Math.hypot(event.x - x, event.y - y) < DOUBLE_TAP_REACH;
      if (isNear && event.timeStamp - timeStamp < DOUBLE_TAP_MS) event.stopPropagation();
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('click', onClick, options);
    window.addEventListener('pointerdown', onPointerDown, options);
    return () => listening.abort();
  }, [area]);
}
