export type Table<Value> = Record<string, Value>;
export type Order<Value> = (a: Value, b: Value) => number;

export const compareText: Order<string> = (a, b) => (a < b ? -1 : a > b ? 1 : 0);

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** JSON with sorted keys: equal data gives equal text, whoever wrote it. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, inner: unknown) =>
    inner && typeof inner === 'object' && !Array.isArray(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => compareText(a, b)))
      : inner,
  );
}

/** Settles an order's ties by content, so that every tab and device picks the same one. */
export function strictly<Value>(order: Order<Value>): Order<Value> {
  return (a, b) => order(a, b) || compareText(canonical(a), canonical(b));
}

export function firstBy<Value>(order: Order<Value>): (a: Value, b: Value) => Value {
  return (a, b) => (a === b || strictly(order)(a, b) <= 0 ? a : b);
}

export function mergeTables<Value>(
  a: Table<Value>,
  b: Table<Value> | undefined,
  combine: (a: Value, b: Value) => Value,
): Table<Value> {
  if (!b) return a;
  const merged = Object.entries(b).map(([key, value]): [string, Value] => {
    const known = Object.hasOwn(a, key) ? a[key] : undefined;
    return [key, known === undefined ? value : combine(known, value)];
  });
  return merged.length > 0 ? { ...a, ...Object.fromEntries(merged) } : a;
}

/** Keeps the first item with each key. */
export function uniqueBy<Value>(items: readonly Value[], keyOf: (item: Value) => string): Value[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
