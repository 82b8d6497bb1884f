// The early script. It runs before a page is first painted, long before the app on a slow network,
// so it is small and asks nothing new of the browser.
import { APP_READY, PRERENDERED, STALE } from '#lib/prerendered.ts';
import { holdInput } from './hold-input';
import { isSupported, showOldBrowserMessage } from './old-browser';
import { markStaleMarkup } from './stale-markup';

const html = document.documentElement;

if (!isSupported()) {
  showOldBrowserMessage();
} else if (html.hasAttribute(PRERENDERED)) {
  // The markup's pictures go by this, and must not move when the app changes the address.
  document.querySelector('base')?.setAttribute('href', document.baseURI);
  const untilReady = new AbortController();
  markStaleMarkup(untilReady.signal);
  const replayInput = holdInput(untilReady.signal);
  const handOver = (): void => {
    untilReady.abort();
    html.removeAttribute(PRERENDERED);
    html.removeAttribute(STALE);
    void replayInput();
  };
  document.addEventListener(APP_READY, handOver, { once: true });
}
