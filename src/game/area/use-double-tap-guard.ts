import { useEffect, type RefObject } from 'react';

const DOUBLE_TAP_MS = 400;
/** In CSS pixels. */
const DOUBLE_TAP_REACH = 40;

/**
 * When a control vanishes at the first half of a double tap, as Start Game, Resume and Pause do,
 * the second half reaches neither the game nor a button of the page that has taken its place.
 */
export function useDoubleTapGuard(area: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let last: { readonly click: MouseEvent; readonly control: Element } | undefined;
    let isStray = false;

    function onPointerDown(event: PointerEvent): void {
      isStray =
        last !== undefined &&
        !last.control.isConnected &&
        event.timeStamp - last.click.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(event.x - last.click.x, event.y - last.click.y) < DOUBLE_TAP_REACH;
      if (isStray) event.stopPropagation();
    }
    function onClick(click: MouseEvent): void {
      // A click that is made by a key or by a script has no place.
      if (click.detail === 0 || !click.isTrusted || !(click.target instanceof Element)) return;
      if (isStray && !area.current?.contains(click.target)) {
        click.preventDefault();
        click.stopPropagation();
      }
      const control = click.target.closest('button, a');
      if (control) last = { click, control };
    }

    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    window.addEventListener('pointerdown', onPointerDown, options);
    window.addEventListener('click', onClick, options);
    return () => listening.abort();
  }, [area]);
}
