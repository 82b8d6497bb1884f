import { useEffect, useRef, type RefObject } from 'react';

/**
 * For the main button of a panel over the field. Enter and Space go on pressing it after a click on
 * the panel has moved the focus to the game area, and so does Enter on the choice of mode.
 */
export function useMainButton(): RefObject<HTMLButtonElement | null> {
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    const area = button.current?.closest<HTMLElement>('[role=application]');
    const onKeyDown = (event: KeyboardEvent): void => {
      const { key, target, repeat } = event;
      const onRadio = target instanceof HTMLInputElement && target.type === 'radio';
      const meant = target === area ? key === 'Enter' || key === ' ' : onRadio && key === 'Enter';
      if (!meant || repeat) return;
      event.preventDefault();
      button.current?.click();
    };
    area?.addEventListener('keydown', onKeyDown);
    return () => area?.removeEventListener('keydown', onKeyDown);
  }, []);

  return button;
}
