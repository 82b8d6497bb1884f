import { onTestFinished, vi } from 'vitest';
import { DesignStore } from '#variants/design-store.ts';

/** The tab ends at once: no write that it has yet to begin is made. */
export function killTab(store) {
  store.write = async () => true;
  store.keepSpares = () => true;
  store.tabs?.close();
}

export function closeTab(store) {
  window.dispatchEvent(new Event('pagehide'));
  killTab(store);
}

export async function openTab() {
  const store = new DesignStore();
  onTestFinished(() => killTab(store));
  await store.load();
  return store;
}

/** Set a field of the result to make that store refuse every write. */
export function fillableStores() {
  const isFull = { database: false, local: false };
  const stores = [
    ['database', IDBObjectStore.prototype, 'put'],
    ['local', Storage.prototype, 'setItem'],
  ];
  for (const [name, prototype, method] of stores) {
    const write = prototype[method];
    const spy = vi.spyOn(prototype, method).mockImplementation(function (...parts) {
      if (isFull[name]) throw new DOMException('Full', 'QuotaExceededError');
      return write.apply(this, parts);
    });
    onTestFinished(() => spy.mockRestore());
  }
  return isFull;
}
