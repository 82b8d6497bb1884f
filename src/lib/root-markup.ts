// The build, the server and the service worker share this file, so it uses no DOM and no Node.

/** The script that tells a page where the site begins. Each folder of the site has its own. */
export const ROOT_SCRIPT = 'site-root.js';

/** The way from a page's path inside the site up to the site's root. */
export function wayUp(path: string): string {
  return '../'.repeat(path.split('/').length - 1) || './';
}

/** Fixes where a built page looks for the site's files, which makes its root script needless. */
export function withRoot(html: string, root: string): string {
  return html
    .replace(`<script src="${ROOT_SCRIPT}"></script>`, '')
    .replace(/<base href="[^"]*"/, () => `<base href="${root}"`);
}

/**
 * A static host shows a route as a folder, or as that folder's index file. A link that ends a
 * sentence may come with the sentence's punctuation.
 */
export function routeOf(path: string): string {
  return path.replace(/[.,;:!)]{1,9}$/, '').replace(/(^|\/)(index\.html)?$/, '');
}
