/**
 * Does to a page what Chrome's translator does: joins the texts that are side by side, and swaps
 * each for an element. It "translates" into capitals. It can run in a page, so it imports nothing.
 */
export function translate(root = document.body, how = 'replace') {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const parents = new Set();
  while (walker.nextNode()) {
    if (walker.currentNode.data.trim()) parents.add(walker.currentNode.parentElement);
  }
  for (const parent of parents) {
    if (parent.closest('font, option, noscript')) continue;
    if (how === 'join') parent.normalize();
    for (const text of Array.from(parent.childNodes)) {
      if (!(text instanceof Text) || !text.data.trim()) continue;
      const font = document.createElement('font');
      font.textContent = text.data.toUpperCase();
      if (how === 'replace') {
        parent.replaceChild(font, text);
      } else {
        parent.insertBefore(font, text);
        if (how === 'wrap') font.replaceChildren(text);
        else parent.removeChild(text);
      }
    }
  }
}
