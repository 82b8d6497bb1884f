import { escapeMarkup, publicUrl } from './page-html.ts';
import type { SitePage } from './routes.ts';

export const SITEMAP_FILE = 'sitemap.xml';

export function sitemap(pages: readonly SitePage[], siteUrl: URL): string {
  const entries = pages
    .filter(({ unlisted }) => !unlisted)
    .map((page) => `  <url><loc>${escapeMarkup(publicUrl(page, siteUrl))}</loc></url>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join('')}</urlset>
`;
}

/** Crawlers read this only at the root of a host. */
export const robots = (siteUrl: URL): string =>
  `User-agent: *\nAllow: /\n\nSitemap: ${siteUrl.href}${SITEMAP_FILE}\n`;
