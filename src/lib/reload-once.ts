const GUARD_KEY = 'gamebar_reloaded';

/**
 * Reloads the page to pick up a new release, and says whether it did. This file's hashed URL
 * names the running release, so each gets one try per tab and no loop is possible.
 */
export function reloadOnce(): boolean {
  try {
    if (!navigator.onLine || sessionStorage.getItem(GUARD_KEY) === import.meta.url) return false;
    sessionStorage.setItem(GUARD_KEY, import.meta.url);
  } catch {
    return false;
  }
  location.reload();
  return true;
}
