import { useEffect, useRef, type RefObject } from 'react';

const HAS_OWN_KEYS = 'dialog, textarea, input:not([type=radio], [type=checkbox])';

/**
 * For the main button of a panel over the field. Enter and Space go on pressing it after a click
 * has moved the focus to the game area or to another of the panel's controls, and on a radio button.
 */
export function useMainButton(): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const area = button.current?.closest<HTMLElement>('[role=application]');
    let byPointer = false;
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, target, repeat } = event;
      if (key !== 'Enter' && key !== ' ') byPointer = false;
      else if (!repeat && target instanceof Element && !target.closest(HAS_OWN_KEYS)) {
        if (!byPointer && target !== area && !target.matches('[type=radio]:checked')) return;
        event.preventDefault();
        button.current?.click();
      }
    };
    const listening = new AbortController();
    const { signal } = listening;
    area?.addEventListener('pointerdown', () => (byPointer = true), { signal });
    area?.addEventListener('keydown', onKeyDown, { signal });
    return () => listening.abort();
  }, []);

  return button;
}
