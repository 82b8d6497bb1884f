/** The parts of the play page that are off the screen, too small to press, or over one another. */
export function misfits(page) {
  return page.evaluate(() => {
    const least = navigator.maxTouchPoints > 0 ? 48 : 24;
    const parts = document.querySelectorAll(
      'main :is(button, select, canvas, output, h1):not(section *, dialog *)',
    );
    const boxes = [...parts]
      .filter((part) => part.checkVisibility() || part.closest('[role=application]'))
      .map((part) => ({ part, box: part.getBoundingClientRect() }));
    const bar = boxes.filter(({ part }) => !part.closest('[role=application]'));
    const overlap = (one, other) =>
      one.left < other.right - 1 &&
      other.left < one.right - 1 &&
      one.top < other.bottom - 1 &&
      other.top < one.bottom - 1;
    return boxes
      .filter(({ part, box }) => {
        const outside =
          box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
        const small = part.matches('button, select') && Math.min(box.width, box.height) < least;
        return (
          outside || small || bar.some((other) => other.part !== part && overlap(box, other.box))
        );
      })
      .map(({ part }) => part.outerHTML.slice(0, 120));
  });
}

/** Those of the elements that are partly off the screen, scrolled away or covered. */
export function outOfView(locator) {
  return locator.evaluateAll((parts) => {
    if (parts.length === 0) return ['Nothing matches.'];
    const isShown = (part, x, y) => {
      const top = document.elementFromPoint(x, y);
      // Figures over the game area let touches through to it.
      if (part.matches('[data-immersive] output')) return top?.closest('[role=application]');
      return part.contains(top) || (part.matches('canvas') && top?.closest('main'));
    };
    return parts
      .filter((part) => {
        const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
        const edges = [
          [left + width / 2, top + 1],
          [left + width / 2, bottom - 1],
          [left + 1, top + height / 2],
          [right - 1, top + height / 2],
        ];
        return part.checkVisibility() && !edges.every(([x, y]) => isShown(part, x, y));
      })
      .map((part) => part.outerHTML.slice(0, 120));
  });
}
