import type { ControlsInForce } from '../use-controls';

const TAKES_TEXT =
  'textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])';

/** Whether a key press asks for a retry, and is not meant for the browser, a field or the game. */
export function isRetryKey(event: KeyboardEvent, { controls, retry }: ControlsInForce): boolean {
  const { code, key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return false;
  const owners = key === ' ' || key === 'Enter' ? `${TAKES_TEXT}, a, button` : TAKES_TEXT;
  if (target instanceof Element && target.closest(owners)) return false;
  const letter = key.toLowerCase();
  const isTaken = controls.actions.some(
    ({ keys }) => keys.includes(code) || keys.includes(`letter:${letter}`),
  );
  // Dvorak has P, which pauses, in the place of R, and R elsewhere.
  if (isTaken || letter === 'p' || code === 'KeyP') return false;
  return retry.keys.includes(code) || (letter === 'r' && retry.keys.includes('KeyR'));
}
