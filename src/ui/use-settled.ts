import { startTransition, useEffect, useState } from 'react';

/** False in a component's first, urgent render. For what the first picture need not wait for. */
export function useSettled(): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => startTransition(() => setSettled(true)), []);
  return settled;
}
