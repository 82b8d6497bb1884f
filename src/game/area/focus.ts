import type { MouseEvent } from 'react';
import { hasAttention } from '#lib/frame.ts';

/** Whether taking the focus would interrupt someone in a field, a dialog or the page round this one. */
export function isBusyElsewhere(): boolean {
  return (
    !hasAttention() ||
    Boolean(document.activeElement?.closest('input, select, textarea, dialog, [data-holds-focus]'))
  );
}

/** For `onMouseDown` on page controls that should work without pausing the game or taking its keys. */
export function keepFocus(event: MouseEvent): void {
  if (document.activeElement?.closest('[role=application]')) event.preventDefault();
}
