import { showNotice } from '../lib/notices';

/** Frees a little space and returns true, or returns false when it has nothing left to give. */
type SpaceSaver = () => boolean;

/** Stops a saver that always claims success from hanging the page. */
const MOST_TRIES_PER_SAVER = 100;

const spaceSavers = new Set<SpaceSaver>();
let freeingSpace = false;
let warned = false;

/** Calls back when another tab changes the key. `cleared` means that all storage was emptied. */
export function watchStorage(key: string | null, listener: (cleared: boolean) => void): void {
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === null || event.key === key) listener(event.key === null);
  });
}

watchStorage(null, () => (warned = false));

function warnUnsaved(cause: string): void {
  if (warned) return;
  warned = true;
  showNotice({ id: 'not-saved', text: `Progress is not saved: ${cause}.`, sticky: true });
}

/** Where site data is blocked, even naming `localStorage` throws. */
function openStorage(): Storage | undefined {
  try {
    localStorage.getItem('');
    return localStorage;
  } catch {
    warnUnsaved('this browser blocks site data');
    return undefined;
  }
}

export function readStorage(key: string): string | null {
  return openStorage()?.getItem(key) ?? null;
}

export function storageKeys(prefix: string): string[] {
  return Object.keys(openStorage() ?? {}).filter((key) => key.startsWith(prefix));
}

export function removeStorage(key: string): void {
  openStorage()?.removeItem(key);
}

/** Savers are asked, in the order they registered, before a write is given up. */
export function registerSpaceSaver(saver: SpaceSaver): () => void {
  spaceSavers.add(saver);
  return () => spaceSavers.delete(saver);
}

function freeSpaceUntil(fits: () => boolean): boolean {
  freeingSpace = true;
  try {
    for (const saver of spaceSavers) {
      for (let tries = 0; tries < MOST_TRIES_PER_SAVER && saver(); tries++) {
        if (fits()) return true;
      }
    }
    return false;
  } finally {
    freeingSpace = false;
  }
}

/**
 * Says whether the text was saved. The first failure tells the player. Pass a function if a space
 * saver may change what there is to write.
 */
export function writeStorage(key: string, text: string | (() => string)): boolean {
  const storage = openStorage();
  if (!storage) return false;
  const write = (): boolean => {
    const current = typeof text === 'string' ? text : text();
    try {
      storage.setItem(key, current);
      return true;
    } catch {
      return false;
    }
  };
  if (write()) return true;
  // A saver's own write: the write that called on it decides what the player is told.
  if (freeingSpace) return false;
  if (freeSpaceUntil(write)) return true;
  warnUnsaved('storage for this site is full');
  return false;
}

/** Copies damaged text to the first free `{key}_damaged_{n}`, and says whether it is safe there. */
export function setAside(key: string, text: string): boolean {
  for (let slot = 1; ; slot++) {
    const asideKey = `${key}_damaged_${slot}`;
    const held = readStorage(asideKey);
    if (held === text) return true;
    if (held === null) return writeStorage(asideKey, text);
  }
}
