// A browser's translator takes React's text nodes out of the page and puts elements of its own in
// their place. React would then write to nodes that nobody sees, and throw on moving or removing
// them. So an element gets its own text back just before React touches it, and the translator, which
// watches for new text, translates it again.

/** One pass of the translator over one element. */
interface Swap {
  /** The element's children before it. */
  readonly children: readonly Node[];
  readonly removed: ReadonlySet<Node>;
  /** What the texts said before it, as a translator first joins those that are side by side. */
  readonly texts: ReadonlyMap<Node, string | null>;
}

/** The latest first. */
const swaps = new WeakMap<Node, Swap[]>();

const isReacts = (node: Node): boolean =>
  Object.keys(node).some((key) => key.startsWith('__reactFiber'));
const isReactText = (node: Node): boolean => node instanceof Text && isReacts(node);
const isForeignElement = (node: Node): boolean => node instanceof Element && !isReacts(node);

function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  const children: Node[] = [...parent.childNodes];
  for (const { target, previousSibling, addedNodes, removedNodes } of changes.toReversed()) {
    if (target !== parent) continue;
    const at = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    children.splice(at, addedNodes.length, ...removedNodes);
  }
  return children;
}

function undo(parent: Node, { children, removed, texts }: Swap): void {
  let next: Node | null = parent.firstChild;
  for (const child of children) {
    if (texts.has(child)) child.nodeValue = texts.get(child) ?? '';
    if (child.parentNode === parent) {
      next = child.nextSibling;
    } else if (removed.has(child)) {
      // What React has added since may stand before the translator's element.
      while (next && isReacts(next) && !children.includes(next)) next = next.nextSibling;
      parent.insertBefore(child, next);
    }
  }
}

function restore(parent: Node): void {
  noteSwaps(observer.takeRecords());
  const made = swaps.get(parent) ?? [];
  swaps.delete(parent);
  for (const method of ['insertBefore', 'removeChild']) Reflect.deleteProperty(parent, method);
  for (const text of made.flatMap(({ children }) => children))
    Reflect.deleteProperty(text, 'nodeValue');
  for (const swap of made) undo(parent, swap);
  for (const child of Array.from(parent.childNodes)) if (!isReacts(child)) child.remove();
}

/** Only these nodes are changed, so a page that is not translated runs as it always did. */
function restoreOnUse(parent: Node, texts: readonly Node[]): void {
  const bringBack = (child: Node | null): void => {
    if (child && child.parentNode !== parent) restore(parent);
  };
  parent.insertBefore = <Added extends Node>(added: Added, before: Node | null): Added => {
    bringBack(before);
    return Node.prototype.insertBefore.call(parent, added, before) as Added;
  };
  parent.removeChild = <Child extends Node>(child: Child): Child => {
    bringBack(child);
    return Node.prototype.removeChild.call(parent, child) as Child;
  };
  for (const text of texts) {
    Object.defineProperty(text, 'nodeValue', {
      configurable: true,
      get: () => text.textContent,
      set(value: string) {
        restore(parent);
        text.nodeValue = value;
      },
    });
  }
}

function noteSwaps(changes: readonly MutationRecord[]): void {
  const translated = changes.filter(({ addedNodes }) => [...addedNodes].some(isForeignElement));
  for (const parent of new Set(translated.map(({ target }) => target))) {
    const children = childrenBefore(parent, changes);
    const removed = new Set(
      children.filter((child) => isReactText(child) && child.parentNode !== parent),
    );
    if (removed.size === 0) continue;
    const edits = changes.filter(({ type }) => type === 'characterData').toReversed();
    const texts = new Map(edits.map(({ target, oldValue }) => [target, oldValue]));
    swaps.set(parent, [{ children, removed, texts }, ...(swaps.get(parent) ?? [])]);
    restoreOnUse(parent, children.filter(isReactText));
  }
}

const observer = new MutationObserver(noteSwaps);

/** Keeps React and a browser's translation of the page working together, inside `root`. */
export function surviveTranslation(root: Node): void {
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
