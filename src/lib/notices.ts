export interface Notice {
  /** A notice replaces the one with the same id. */
  readonly id: string;
  readonly text: string;
  readonly action?: { readonly label: string; readonly run: () => void };
  readonly link?: { readonly label: string; readonly to: string; readonly state?: unknown };
  /** Stays until dismissed. A notice with an action or a link always does. */
  readonly sticky?: boolean;
}

let notices: readonly Notice[] = [];
const listeners = new Set<() => void>();

function publish(next: readonly Notice[]): void {
  notices = next;
  // Storage is read while React renders, and a render must not update another component.
  queueMicrotask(() => listeners.forEach((listener) => listener()));
}

export function showNotice(notice: Notice): void {
  publish([...notices.filter(({ id }) => id !== notice.id), notice]);
}

export function dismissNotice(id: string): void {
  publish(notices.filter((notice) => notice.id !== id));
}

export function currentNotices(): readonly Notice[] {
  return notices;
}

export function watchNotices(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
