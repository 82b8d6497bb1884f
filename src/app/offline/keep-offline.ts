import { SITE_ROOT } from '#lib/site-root.ts';
import { fetchedUrls, pageSettled } from './page-settled';
import { WORKER_FILE, type WorkerMessage } from './release';
import { isInRun, offerUpdate } from './update-notice';

const CHECK_EVERY_MS = 60 * 60 * 1000;

function tell(worker: ServiceWorker | null, message: WorkerMessage): void {
  worker?.postMessage(message);
}

/** Installing the app is asking for the download. */
function isSavingData(): boolean {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return Boolean(connection?.saveData) && !matchMedia('(display-mode: standalone)').matches;
}

/** Stores the site for offline use, and offers each later release to the player. */
export async function keepOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  const script = new URL(SITE_ROOT + WORKER_FILE, location.href).href;
  // Another site's worker, higher up on this host, may have served the page.
  const isOurs = (): boolean => workers.controller?.scriptURL === script;
  let controlled = isOurs();
  let registration: ServiceWorkerRegistration | undefined;
  let accepted = false;

  function accept(): void {
    accepted = true;
    if (registration?.waiting) tell(registration.waiting, { type: 'update' });
    // Another tab has let it in already.
    else location.reload();
  }

  function offerIfWaiting(): void {
    if (controlled && registration?.waiting) offerUpdate(accept);
  }

  function followInstall(): void {
    registration?.installing?.addEventListener('statechange', offerIfWaiting);
  }

  /** Registering again also retries a first download that was cut off. */
  async function register(): Promise<void> {
    const known = await workers.getRegistration(SITE_ROOT);
    registration = known?.active?.scriptURL === script ? known : await workers.register(script);
    registration.addEventListener('updatefound', followInstall);
    followInstall();
  }

  function check(): void {
    if (document.hidden || !navigator.onLine) return;
    register()
      .then(() => registration?.update())
      .catch(() => {});
  }

  workers.addEventListener('controllerchange', () => {
    // The change can come late, after the player has started another run.
    if (accepted && !isInRun()) location.reload();
    else if (controlled) offerUpdate(accept);
    controlled = isOurs();
    accepted = false;
  });

  if (!controlled) {
    if (isSavingData()) return;
    await pageSettled();
  }
  window.addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
  setInterval(check, CHECK_EVERY_MS);
  await register();
  offerIfWaiting();
  tell((await workers.ready).active, { type: 'loaded', urls: fetchedUrls() });
}
