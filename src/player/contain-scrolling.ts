const SCROLL_KEYS = /^( |Arrow\w+|Page(Up|Down)|Home|End)$/;

/** Whether the element, or something round it, has room to scroll that way. */
function canScroll(element: Element | null, isBack: boolean): boolean {
  if (!element) return false;
  const { scrollTop, scrollHeight, clientHeight } = element;
  const hasRoom = isBack ? scrollTop > 0 : scrollHeight - clientHeight - scrollTop > 1;
  const scrolls = hasRoom && getComputedStyle(element).overflowY === 'auto';
  return scrolls || canScroll(element.parentElement, isBack);
}

function scrollsOutside({ key, shiftKey, altKey, metaKey, target }: KeyboardEvent): boolean {
  if (!SCROLL_KEYS.test(key) || altKey || metaKey || !(target instanceof Element)) return false;
  if (target.closest(key === ' ' ? 'button, input, select' : 'select, [type=range]')) return false;
  if (/Left|Right/.test(key)) return true;
  return !canScroll(target, /Up|Home/.test(key) || (key === ' ' && shiftKey));
}

/**
 * Scrolling that a frame has no use for goes on to the page round it. Keys never get that far, nor
 * does the wheel during a run. At other times a reader can wheel past the game.
 */
export function containScrolling(root: HTMLElement, signal: AbortSignal): void {
  window.addEventListener('keydown', (event) => scrollsOutside(event) && event.preventDefault(), {
    signal,
  });
  root.addEventListener(
    'wheel',
    (event) =>
      !event.ctrlKey && root.querySelector('[data-state=playing]') && event.preventDefault(),
    { signal, passive: false },
  );
}
