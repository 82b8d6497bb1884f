/**
 * The path that the site is served under, with a slash at each end. One build runs under any path,
 * so this comes from the page, and Vite's `BASE_URL` is of no use. The build has no document.
 */
export const SITE_ROOT = globalThis.document?.querySelector('base')
  ? new URL(document.baseURI).pathname
  : '/';
