import { escapeMarkup } from '#lib/escape-markup.ts';
import { DEFAULT_SITE, type Site } from './site.ts';

/** index.html with the site's words and logo. */
export function withSiteInHtml(html: string, { name, slogans }: Site, logo?: string): string {
  // Vite would take %NAME% for a variable.
  const text = (plain: string): string => escapeMarkup(plain).replaceAll('%', '&#37;');
  const replacements: Record<string, string> = {
    [DEFAULT_SITE.name]: text(name),
    [DEFAULT_SITE.slogans.tagline]: text(slogans.tagline),
    [DEFAULT_SITE.slogans.description]: text(slogans.description),
    ...(logo && { [DEFAULT_SITE.logo]: logo }),
    ...(logo?.endsWith('.png') && { 'image/svg+xml': 'image/png' }),
  };
  const any = Object.keys(replacements).map((old) => old.replace(/[+.]/g, '\\$&'));
  return html.replace(new RegExp(any.join('|'), 'g'), (old) => replacements[old] ?? old);
}
