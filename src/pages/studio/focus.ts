import { useEffect, useRef, type DOMAttributes } from 'react';

const GAME_AREA = '[role=application]';
/** Controls that need the focus for as long as they are in use. */
const NEEDS_FOCUS =
  'input:is([type=text], [type=search], [type=color]), textarea, select, dialog, [role=grid]';

export function focusGame(): void {
  document.querySelector<HTMLElement>(GAME_AREA)?.focus({ preventScroll: true });
}

export function isGame(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(GAME_AREA);
}

function isWithin(target: EventTarget | null, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/**
 * Handlers for the whole page. Whoever works a control with a pointer gets the game's keys back
 * at once; whoever works it with keys keeps them, and F2 goes to the game and back.
 */
export function useSharedKeys(): DOMAttributes<HTMLElement> {
  const byPointer = useRef(false);
  const lastControl = useRef<HTMLElement>(undefined);

  // React's onChange would come with every move inside a colour picker, not when it closes.
  useEffect(() => {
    const onChosen = ({ target }: Event): void => {
      if (byPointer.current && isWithin(target, 'select, [type=color]')) focusGame();
    };
    document.addEventListener('change', onChosen);
    return () => document.removeEventListener('change', onChosen);
  }, []);

  return {
    onPointerDown: () => (byPointer.current = true),
    onMouseDown(event) {
      // Even a moment without the focus would let go of a key that is held in the game.
      const isPlaying = isGame(document.activeElement);
      if (isPlaying && isWithin(event.target, 'button')) event.preventDefault();
    },
    onClick({ target }) {
      if (!byPointer.current || isWithin(target, `${NEEDS_FOCUS}, label[for]`)) return;
      if (document.getSelection()?.isCollapsed !== false || isWithin(target, 'button, input')) {
        focusGame();
      }
    },
    onFocus({ target }) {
      if (!isWithin(target, GAME_AREA)) lastControl.current = target;
    },
    onKeyDown({ key, target, currentTarget }) {
      if (isGame(target)) {
        if (key !== 'F2') return;
        const last = lastControl.current;
        const first = currentTarget.querySelector<HTMLElement>('[type=range]');
        (last?.isConnected ? last : first)?.focus();
      } else if (!isWithin(target, 'dialog') && (key === 'F2' || key === 'Escape')) {
        focusGame();
      }
      if (key === 'F2' || !isGame(target)) byPointer.current = false;
    },
  };
}
