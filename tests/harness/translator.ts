/**
 * Does to a page what a browser's translator does, and "translates" into capitals. Chrome swaps each
 * text for an element ('replace', 'insert', 'join' or 'wrap'). 'safari' swaps it for a new text node.
 * 'firefox' empties the element and refills it, merging neighbours into the first texts that it had.
 * It can run in a page, so it imports nothing.
 */
export function translate(root = document.body, how = 'replace') {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const parents = new Set();
  const done = (globalThis.translatedTexts ??= new WeakMap());
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.data.trim() && done.get(text) !== text.data) parents.add(text.parentElement);
  }
  const write = (text, words) => {
    text.data = words.toUpperCase();
    done.set(text, text.data);
    return text;
  };
  for (const parent of parents) {
    if (parent.closest('font, option, noscript')) continue;
    if (how === 'safari' || how === 'firefox') {
      const children = Array.from(parent.childNodes).filter((node) => !(node instanceof Comment));
      const reused = how === 'firefox' ? children.filter((node) => node instanceof Text) : [];
      const pieces = [];
      for (const node of children) {
        if (!(node instanceof Text)) pieces.push(node);
        else if (typeof pieces.at(-1) === 'string') pieces.push(pieces.pop() + node.data);
        else pieces.push(node.data);
      }
      // Firefox writes once the texts are out. A browser reports that to an observer; jsdom does not.
      const refill = pieces.map((piece) =>
        typeof piece === 'string' ? write(reused.shift() ?? new Text(), piece) : piece,
      );
      while (parent.firstChild) parent.firstChild.remove();
      for (const node of refill) parent.append(node);
      continue;
    }
    if (how === 'join') parent.normalize();
    for (const text of Array.from(parent.childNodes)) {
      if (!(text instanceof Text) || !text.data.trim()) continue;
      const font = document.createElement('font');
      font.textContent = text.data.toUpperCase();
      // A translator runs apart from the page, and so calls no method that the page has replaced.
      if (how === 'replace') {
        text.replaceWith(font);
      } else {
        text.before(font);
        if (how === 'wrap') font.replaceChildren(text);
        else text.remove();
      }
    }
  }
}
