// The build, the server and the service worker share this file, so it uses no DOM and no Node.

/** The script that tells a page where the site begins. Each folder of the site has its own. */
export const ROOT_SCRIPT = 'site-root.js';

/** The bare player's pages and files, which alone may be used by other sites. */
export const EMBED_FOLDER = 'embed/';

/** The way from a page's path inside the site up to the site's root. */
export function wayUp(path: string): string {
  return '../'.repeat(path.split('/').length - 1) || './';
}

/** Fixes where a built page looks for the site's files, which makes its root script needless. */
export function withRoot(html: string, root: string): string {
  return html
    .replace(`<script src="${ROOT_SCRIPT}"></script>`, '')
    .replace(`<script src="../${ROOT_SCRIPT}"></script>`, '')
    .replace(/<base href="[^"]*"/, () => `<base href="${root}"`);
}

/**
 * A static host shows a route as a folder, or as that folder's index file. A link that ends a
 * sentence may come with the sentence's punctuation.
 */
export function routeOf(path: string): string {
  return path.replace(/[.,;:!)]{1,9}$/, '').replace(/(^|\/)(index\.html)?$/, '');
}

/**
 * The link to an address inside the site whose root is at `root`. Its path has the closing slash,
 * since a host that redirects to the folder may drop the query, as S3 does.
 */
export function linkUnder(root: string, address: string): string {
  return root + address.replace(/^\//, '').replace(/^([^?#]*[^?#/])\/?(?=[?#]|$)/, '$1/');
}

/**
 * An address inside the site, with the `#` and `=` that a mail app has escaped put back. In a query
 * `%23` may be part of a seed, so there it counts only before a code.
 */
export function unescapeAddress(address: string): string {
  return address
    .replace(/^([^?#]*?)%(?:25)?23/, '$1#')
    .replace(/^([^#]*?)%(?:25)?23(?=(?:variant|race)(?:=|%(?:25)?3D)v\d|v\d+\.[\w-]{16})/i, '$1#')
    .replace(/([?&#]\w+)%(?:25)?3D/gi, '$1=');
}
