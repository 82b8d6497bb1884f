import type { Release, WorkerMessage } from '../release';

// TypeScript's worker library cannot share a project with its DOM one, so this is the part in use.
interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  message: Lasting & { data: WorkerMessage };
  fetch: Lasting & { request: Request; respondWith(response: Promise<Response>): void };
}

interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(
    name: Name,
    listener: (event: Events[Name]) => void,
  ): void;
}

/** The build writes this in. */
declare const RELEASE: Release;

export const release = RELEASE;
export const worker = self as unknown as WorkerScope;
export const ROOT = worker.registration.scope;

/** A URL's path inside the site, if it is there at all. */
export function pathOf(url: string): string | undefined {
  return url.startsWith(ROOT) ? url.slice(ROOT.length).replace(/[?#].*/, '') : undefined;
}
