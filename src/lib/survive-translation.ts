// A browser's translator takes React's text nodes out of the page. Chrome puts elements in their
// place, Safari puts new text nodes, and Firefox merges neighbours into the first. React would then
// write to nodes that nobody sees, and throw on moving or removing them. So an element gets its own
// text back just before React touches it, and the translator translates it again.

type Fiber = { readonly tag: number; readonly return: Fiber | null };

const ROOT_TAG = 3;
const METHODS = ['appendChild', 'insertBefore', 'removeChild'] as const;

/** The elements that a translator has changed since React last did. */
const translated = new WeakSet<Node>();

/** Whether React made the node and still counts on it. What React removes, it cuts from its root. */
function isInUse(node: Node): boolean {
  const key = Object.keys(node).find((name) => name.startsWith('__reactFiber'));
  let fiber = key ? (Reflect.get(node, key) as Fiber) : undefined;
  while (fiber?.return) fiber = fiber.return;
  return fiber?.tag === ROOT_TAG;
}

const isTextInUse = (node: Node): boolean => node instanceof Text && isInUse(node);
const removesText = ({ removedNodes }: MutationRecord): boolean =>
  [...removedNodes].some(isTextInUse);
const empties = ({ addedNodes, previousSibling, nextSibling }: MutationRecord): boolean =>
  addedNodes.length === 0 && !previousSibling && !nextSibling;

function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  const children: Node[] = [...parent.childNodes];
  for (const { previousSibling, addedNodes, removedNodes } of changes.toReversed()) {
    const at = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
    children.splice(at, addedNodes.length, ...removedNodes);
  }
  return children.filter(isInUse);
}

/** Only these nodes are changed, so a page that is not translated runs as it always did. */
function restoreOnUse(parent: Node, children: Node[], texts: Map<Node, string | null>): void {
  function restore(): void {
    noteTranslations(observer.takeRecords());
    translated.delete(parent);
    for (const method of METHODS) Reflect.deleteProperty(parent, method);
    for (const [text, value] of texts) {
      Reflect.deleteProperty(text, 'nodeValue');
      text.nodeValue = value;
    }
    for (const child of Array.from(parent.childNodes)) if (!isInUse(child)) child.remove();
    let next = parent.firstChild;
    for (const child of children) {
      // An element that is moved loses focus, so the texts move round it.
      while (next && next !== child && texts.has(next) && !texts.has(child))
        next = next.nextSibling;
      if (child === next) next = next.nextSibling;
      else parent.insertBefore(child, next);
    }
    observer.takeRecords();
  }

  translated.add(parent);
  for (const method of METHODS) {
    Reflect.set(parent, method, (child: Node, before: Node | null): unknown => {
      if (isInUse(child)) restore();
      return Reflect.apply(Node.prototype[method], parent, [child, before]);
    });
  }
  for (const text of texts.keys()) {
    Object.defineProperty(text, 'nodeValue', {
      configurable: true,
      get: () => text.textContent,
      set(value: string) {
        restore();
        text.nodeValue = value;
      },
    });
  }
}

function noteTranslations(changes: readonly MutationRecord[]): void {
  for (const parent of new Set(changes.filter(removesText).map(({ target }) => target))) {
    if (translated.has(parent)) continue;
    const own = changes.filter(({ target }) => target === parent);
    const children = childrenBefore(parent, own);
    // React moves nodes too, but one at a time. Firefox takes all out, and may put all back.
    const wasEmptied = children.length > 1 && own.some(empties);
    if (!wasEmptied && children.every((child) => child.parentNode === parent)) continue;
    const valueBefore = (text: Node): string | null =>
      changes.find(({ target }) => target === text)?.oldValue ?? text.nodeValue;
    const texts = children.filter(isTextInUse).map((text) => [text, valueBefore(text)] as const);
    restoreOnUse(parent, children, new Map(texts));
  }
}

const observer = new MutationObserver(noteTranslations);

/** Keeps React and a browser's translation of the page working together, inside `root`. */
export function surviveTranslation(root: Node): void {
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
}
