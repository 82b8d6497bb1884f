import type { ActionSpec } from '../contract/controls';

export interface KeyboardTarget {
  /** The bindings in force. */
  actions(): readonly ActionSpec[];
  /** Whether a key that is still down when play begins or resumes should count as held. */
  isPlaying(): boolean;
  /** `source` tells apart two keys that hold one action. */
  press(action: string, source: string, down: boolean): void;
  togglePause(): void;
}

const SCROLL_KEYS = /^(Space|Arrow\w+|Page\w+|Home|End)$/;

/** Listens on the game area alone, so that typing anywhere else is never taken for play. */
export function listenToKeyboard(
  area: HTMLElement,
  target: KeyboardTarget,
  signal: AbortSignal,
): void {
  const actionByCode = new Map<string, string>();

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest('dialog')) return;
    const letter = event.key.toLowerCase();
    const actions = target.actions();
    const action =
      actions.find(({ keys }) => keys.includes(`letter:${letter}`)) ??
      actions.find(({ keys }) => keys.includes(event.code));

    if (event.key === 'Escape' || (!action && (letter === 'p' || event.code === 'KeyP'))) {
      if (!event.repeat) target.togglePause();
      return;
    }
    // A button inside the area keeps its own keys.
    if (event.target !== area) return;
    if (action || SCROLL_KEYS.test(event.code)) event.preventDefault();
    if (!action || !target.isPlaying()) return;
    // Space or Enter that repeats was meant for the button that started the game.
    if (event.repeat && !action.pad?.match(/up|down|left|right/)) return;
    actionByCode.set(event.code, action.id);
    target.press(action.id, event.code, true);
  };

  const onKeyUp = ({ code }: KeyboardEvent): void => {
    const action = actionByCode.get(code);
    actionByCode.delete(code);
    if (action) target.press(action, code, false);
  };

  area.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keyup', onKeyUp, { signal });
}
