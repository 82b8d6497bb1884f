import type { MouseEvent } from 'react';

/** Whether taking the focus would interrupt someone who is using a field or a dialog. */
export function isUsingField(): boolean {
  return Boolean(
    document.activeElement?.closest('input, select, textarea, dialog, [data-holds-focus]'),
  );
}

/** For `onMouseDown` on page controls that should work without pausing the game or taking its keys. */
export function keepFocus(event: MouseEvent): void {
  if (document.activeElement?.closest('[role=application]')) event.preventDefault();
}
