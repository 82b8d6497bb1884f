import { OLDEST_BROWSERS } from '#lib/oldest-browsers.ts';
import { SITE_NAME } from '#lib/site.ts';

/** Each of the three style features came with the oldest supported version of one engine. */
export function isSupported(): boolean {
  return (
    'toSorted' in Array.prototype &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)') &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('height', '1lh')
  );
}

/** Stops the page before the app can load and fail, and says why. */
export function showOldBrowserMessage(): void {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  window.stop();
  const body = document.createElement('body');
  body.style.cssText = 'margin: 0; padding: 15vh 10vw; font: 18px/1.5 sans-serif';
  body.appendChild(document.createElement('h1')).textContent =
    `This browser is too old for ${SITE_NAME}`;
  body.appendChild(document.createElement('p')).textContent =
    `Update it, or use Safari ${safari} (iOS ${safari}), Chrome or Edge ${chrome}, ` +
    `Firefox ${firefox}, or anything newer. Your saved progress has not been touched.`;
  document.documentElement.appendChild(body);
}
