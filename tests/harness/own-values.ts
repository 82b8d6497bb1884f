const copies = import.meta.glob('../games/*/values.json', { eager: true, import: 'default' });

/**
 * A game's tuning file with the tests' own copy of its values laid over it, so that a designer's
 * edit does not fail the tests. A value that the copy lacks comes from the game's file.
 */
export function withOwnValues(id, shipped) {
  const copy = copies[`../games/${id}/values.json`] ?? {};
  return Object.fromEntries(
    Object.entries(shipped).map(([name, section]) => [
      name,
      typeof section === 'object' ? { ...section, ...copy[name] } : section,
    ]),
  );
}
