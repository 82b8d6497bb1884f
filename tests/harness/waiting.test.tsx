import { render, screen } from '@testing-library/react';
import { useEffect, useState } from 'react';
import { expect, test, vi } from 'vitest';

test('a wait for a lazy page also waits for its effects, in which it subscribes to stores', async () => {
  const subscribe = vi.fn();
  function Page() {
    useEffect(subscribe, []);
    return 'Loaded';
  }
  function Lazy() {
    const [isLoaded, setLoaded] = useState(false);
    useEffect(() => void Promise.resolve().then(() => setLoaded(true)), []);
    return isLoaded && <Page />;
  }
  // On a busy machine, the timer that ends a wait is due before React's next task.
  vi.spyOn(globalThis, 'setTimeout').mockImplementation((callback, delay) => {
    if (delay === 0) queueMicrotask(callback);
  });
  render(<Lazy />);
  await screen.findByText('Loaded');
  vi.restoreAllMocks();
  expect(subscribe).toHaveBeenCalled();
});
