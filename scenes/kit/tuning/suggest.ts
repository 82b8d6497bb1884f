/** How many letters must be added, dropped or replaced to turn one word into the other. */
function distance(one: string, other: string): number {
  let row = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (let index = 0; index < one.length; index++) {
    const above = row;
    let left = index + 1;
    row = above.map((cost, column) => {
      if (column === 0) return left;
      const replaced = (above[column - 1] ?? 0) + Number(one[index] !== other[column - 1]);
      return (left = Math.min(replaced, cost + 1, left + 1));
    });
  }
  return row.at(-1) ?? 0;
}

/** The name that `typed` is most likely a slip for, if any is close. */
export function nearestName(typed: string, names: Iterable<string>): string | undefined {
  const plain = typed.slice(0, 40).toLowerCase();
  let nearest: string | undefined;
  let most = plain.length < 4 ? 1 : Math.max(2, plain.length / 3);
  for (const name of names) {
    const found = distance(plain, name.toLowerCase());
    if (found <= most) [nearest, most] = [name, found - 1];
  }
  return nearest;
}
