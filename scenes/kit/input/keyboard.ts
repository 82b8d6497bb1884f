import type { ActionSpec } from '../contract/controls';

export interface KeyboardTarget {
  /** The bindings in force. */
  actions(): readonly ActionSpec[];
  /** The scene's own action for a typed character, which comes before any binding. */
  letterAction?(typed: string, afterDeadKey: boolean): ActionSpec | undefined;
  /** Whether a key that is still down when play begins or resumes should count as held. */
  isPlaying(): boolean;
  /** `source` tells apart two keys that hold one action. */
  press(action: string, source: string, down: boolean): void;
  togglePause(): void;
}

const SCROLL_KEYS = /^( |Arrow\w+|Page\w+|Home|End)$/;

/** The bindings that a key answers to, best first. Any key that says it is an arrow is one. */
function namesOf({ key, code }: KeyboardEvent): string[] {
  if (!/^(Arrow\w+|Enter| )$/.test(key)) return [`letter:${key.toLowerCase()}`, code];
  const name = key === ' ' ? 'Space' : key;
  // A player may have bound the number pad's keys to something else.
  return code.startsWith('Numpad') ? [code, name] : [name, code];
}

/** AltGr, or a Mac's Option, types letters such as ą. With any other letter it is a shortcut. */
const typesWithAlt = ({ altKey, metaKey, key }: KeyboardEvent): boolean =>
  altKey && !metaKey && /^(?![a-zA-Z])\p{Script=Latin}$/u.test(key);

/** Remote controls and on-screen keyboards send no position. */
const sourceOf = ({ key, code }: KeyboardEvent): string => code || key;

/** Listens on the game area alone, so that typing anywhere else is never taken for play. */
export function listenToKeyboard(
  area: HTMLElement,
  target: KeyboardTarget,
  signal: AbortSignal,
): void {
  const held = new Map<string, string>();
  let lastKey = '';

  const release = (source: string): void => {
    const action = held.get(source);
    held.delete(source);
    if (action) target.press(action, source, false);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const typed = target.letterAction?.(event.key, lastKey === 'Dead');
    if (event.key !== 'Shift') lastKey = event.key;
    if ((event.ctrlKey || event.metaKey || event.altKey) && !(typed && typesWithAlt(event))) return;
    if (event.target instanceof Element && event.target.closest('dialog')) return;
    const letter = event.key.toLowerCase();
    const actions = target.actions();
    const [bound] = namesOf(event).flatMap((name) =>
      actions.filter(({ keys }) => keys.includes(name)),
    );
    const action = typed ?? bound;

    if (event.key === 'Escape' || (!action && (letter === 'p' || event.code === 'KeyP'))) {
      if (!event.repeat) target.togglePause();
      return;
    }
    // A button inside the area keeps its own keys.
    if (event.target !== area) return;
    if (action || SCROLL_KEYS.test(event.key)) event.preventDefault();
    if (!action || !target.isPlaying()) return;
    // Space or Enter that repeats was meant for the button that started the game.
    if (event.repeat && !action.pad?.match(/up|down|left|right/)) return;
    const source = sourceOf(event);
    // A key that goes down twice had a release that never arrived.
    if (!event.repeat || held.get(source) !== action.id) release(source);
    held.set(source, action.id);
    target.press(action.id, source, true);
  };

  // A Mac sends no keyup for a key that is let go while Cmd is down.
  const releaseOnMeta = ({ key }: KeyboardEvent): void => {
    if (key === 'Meta') for (const source of held.keys()) release(source);
  };

  area.addEventListener('keydown', onKeyDown, { signal });
  window.addEventListener('keydown', releaseOnMeta, { signal });
  window.addEventListener('keyup', releaseOnMeta, { signal });
  window.addEventListener('keyup', (event) => release(sourceOf(event)), { signal });
}
