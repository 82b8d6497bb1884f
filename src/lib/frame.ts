/** Whether this page is in another page's frame. The build has no window. */
export const isFramed = (): boolean => globalThis.top !== globalThis.self;

/** In a frame, the focus and the gamepads belong to the page round it until somebody comes in. */
export const hasAttention = (): boolean => !isFramed() || document.hasFocus();

/** The scrolling that focus brings does not stop at a frame's edge. */
export function moveFocus(element: HTMLElement | null | undefined, options?: FocusOptions): void {
  if (hasAttention()) element?.focus({ preventScroll: isFramed(), ...options });
}
