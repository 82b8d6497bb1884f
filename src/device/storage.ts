import { showNotice } from '#lib/notices.ts';
import { SITE_NAME } from '#lib/site.ts';

let warned = false;
/** The key whose write last found storage full. Once it fits again, a new failure is news. */
let refusedKey: string | undefined;

/** Calls back when another tab changes the key. `cleared` means that all storage was emptied. */
export function watchStorage(key: string | null, listener: (cleared: boolean) => void): void {
  globalThis.addEventListener?.('storage', (event) => {
    if (event.key === null || event.key === key) listener(event.key === null);
  });
}

watchStorage(null, () => (warned = false));

let isQuiet = false;

/** For a page whose storage is often denied, and which has little to lose. */
export function neverWarnUnsaved(): void {
  isQuiet = true;
}

export function warnUnsaved(cause: string): void {
  if (warned || isQuiet) return;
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

export function warnNewerData(): void {
  showNotice({
    id: 'newer-data',
    text: `Your data is from a newer ${SITE_NAME}, so changes here are not saved.`,
    action: { label: 'Reload', run: () => location.reload() },
  });
}

/** Says whether the text was saved. Nothing is removed to make room, and the first failure tells the player. */
export function writeStorage(key: string, text: string): boolean {
  const storage = openStorage();
  if (!storage) return false;
  try {
    storage.setItem(key, text);
  } catch {
    refusedKey = key;
    warnUnsaved('storage for this site is full');
    return false;
  }
  if (key === refusedKey) [warned, refusedKey] = [false, undefined];
  return true;
}

/** Copies damaged text to the first free `{key}_damaged_{n}`, and says whether it is safe there. */
export function setAside(key: string, text: string): boolean {
  for (let copy = 1; ; copy++) {
    const aside = `${key}_damaged_${copy}`;
    const held = readStorage(aside);
    if (held === text) return true;
    if (held === null) return writeStorage(aside, text);
  }
}
