import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { setImmediate } from 'node:timers/promises';
import { cleanup, configure, getConfig } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, vi } from 'vitest';
import { currentNotices, dismissNotice } from '#lib/notices.ts';
import { designStore } from '#variants/design-store.ts';

function configureWaits() {
  const usual = { ...getConfig() };
  configure({
    // A lazy page is compiled on first use, which takes seconds on a busy machine.
    asyncUtilTimeout: 30_000,
    // React runs a commit's effects in an immediate, which Testing Library's own timer can overtake.
    asyncWrapper: (wait) => usual.asyncWrapper(() => wait().finally(() => setImmediate())),
  });
}

/** What browsers have and jsdom lacks. */
function fillInJsdom() {
  const openers = new WeakMap();
  Object.assign(HTMLDialogElement.prototype, {
    showModal() {
      openers.set(this, document.activeElement);
      this.open = true;
      this.querySelector('a[href], :is(button, input, select, textarea):enabled')?.focus();
    },
    close() {
      if (!this.open) return;
      this.open = false;
      openers.get(this)?.focus();
      queueMicrotask(() => this.dispatchEvent(new Event('close')));
    },
  });
  window.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    if (dialog?.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
  });

  // Node's own would reach the tests in other workers.
  const channels = new Set();
  globalThis.BroadcastChannel = class extends EventTarget {
    constructor() {
      super();
      channels.add(this);
    }
    postMessage(data) {
      for (const other of channels) {
        if (other !== this) other.dispatchEvent(new MessageEvent('message', { data }));
      }
    }
    close() {
      channels.delete(this);
    }
  };

  window.scrollTo = () => {};
  Element.prototype.scrollIntoView = () => {};
  window.matchMedia ??= (media) => Object.assign(new EventTarget(), { media, matches: false });
  window.ResizeObserver ??= class {
    observe() {}
    unobserve() {}
    disconnect() {}
  };
}

// A worker keeps its window and Testing Library from one test file to the next.
if (!HTMLDialogElement.prototype.showModal) {
  fillInJsdom();
  configureWaits();
}
const storages = [localStorage, sessionStorage];

/** Leaves the designs as a newly opened tab has them. */
async function forgetDesigns() {
  if (designStore.known.size > 0) {
    vi.useRealTimers();
    // This ends after any read or write that is under way.
    await designStore.load();
  }
  designStore.tabs?.close();
  designStore.known.clear();
  designStore.unsaved.clear();
  Object.assign(designStore, { list: [], tabs: undefined });
}

afterEach(async () => {
  cleanup();
  await forgetDesigns();
  for (const storage of storages) storage.clear();
  globalThis.indexedDB = new IDBFactory();
  // The stores drop what they hold in memory when they hear that storage was emptied.
  window.dispatchEvent(new StorageEvent('storage', { key: null }));
  for (const { id } of currentNotices()) dismissNotice(id);
});
