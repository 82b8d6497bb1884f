import { PRERENDERED, QUERY, STALE } from '#lib/prerendered.ts';
import { routeOf } from '#lib/root-markup.ts';

/** What social sites and newsletters add to a link. No page reads these. */
const TRACKING = /^(utm_\w+|fbclid|gclid|igshid|msclkid|ref)$/;

const html = document.documentElement;

function addReason(reason: string): void {
  html.setAttribute(STALE, `${html.getAttribute(STALE) ?? ''} ${reason}`.trim());
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith('gamebar_'));
  } catch {
    return [];
  }
}

function query(): string {
  const read = [...new URLSearchParams(location.search)].filter(([name]) => !TRACKING.test(name));
  return new URLSearchParams(read).toString();
}

function hasFragmentOrState(): boolean {
  // The router keeps a link's state under `usr`, and it outlives a reload.
  const state = (history.state as { usr?: unknown } | null)?.usr;
  return Boolean(location.hash || state);
}

/** Shows the markup that the build made for this query, if there is any. It is never hydrated. */
function showQueryMarkup(root: HTMLElement): void {
  const template = document.querySelector<HTMLTemplateElement>(`template[${QUERY}]`);
  if (!template || template.getAttribute(QUERY) !== query() || hasFragmentOrState()) return;
  root.replaceChildren(template.content);
  html.setAttribute(STALE, (html.getAttribute(STALE) ?? '').replace('parameters', 'query'));
  root.querySelector<HTMLElement>('[autofocus]')?.focus({ preventScroll: true });
}

/**
 * The markup is a route as a first-time visitor sees it at its plain address. This lists every way
 * in which this visit differs. ui/prerender.css then hides what may be wrong, and the app renders
 * afresh in place of hydrating.
 */
export function markStaleMarkup(signal: AbortSignal): void {
  const route = routeOf(location.pathname.slice(new URL(document.baseURI).pathname.length));
  const keys = storedKeys();
  if (route !== html.getAttribute(PRERENDERED)) addReason('route');
  if (query() || hasFragmentOrState()) addReason('parameters');
  if (/variant(=|%3D)/i.test(location.href)) addReason('variant');
  if (keys.length > 0) addReason('storage');
  if (keys.includes('gamebar_user')) addReason('user');
  const saveOfThisGame = `gamebar_run:${route.replace('games/', '')}/`;
  if (keys.some((key) => key.startsWith(saveOfThisGame))) addReason('saved-run');
  // After a reload, Back changes the address and keeps the document.
  window.addEventListener('popstate', () => addReason('route'), { signal });

  // By a translator or a password manager, once the parser has finished.
  const edits = new MutationObserver(() => {
    edits.disconnect();
    addReason('edited');
  });
  const watch = (): void => {
    const root = document.getElementById('root');
    if (!root) return;
    showQueryMarkup(root);
    edits.observe(root, { subtree: true, childList: true, characterData: true });
  };
  document.addEventListener('readystatechange', watch, { once: true, signal });
  signal.addEventListener('abort', () => edits.disconnect());
}
