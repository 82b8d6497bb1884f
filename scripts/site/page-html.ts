import { PRERENDERED, QUERY } from '#lib/prerendered.ts';
import { linkUnder, ROOT_SCRIPT, wayUp, withRoot } from '#lib/root-markup.ts';
import { readSite } from '../site-file/read.ts';
import { PREVIEW_SIZE, previewFile } from './pictures.ts';
import type { SitePage } from './routes.ts';
import { APP_TAGS } from './web-app.ts';

const TITLE = /<title>(.*?)<\/title>/;
const DESCRIPTION = /<meta\s+name="description"\s+content="(.*?)"\s*\/>/;

interface PageFacts {
  /** The files to fetch beside the shell. */
  readonly files: readonly string[];
  /** Where the page first looks for the site, if that is not the way up from its own folder. */
  readonly likelyRoot?: string;
  readonly siteUrl?: URL;
  readonly earlyScript: string;
  /** The page, prerendered. */
  readonly markup?: string;
  /** The same with the page's `query`. */
  readonly queryMarkup?: string;
}

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const publicUrl = ({ route }: SitePage, siteUrl: URL): string =>
  linkUnder(siteUrl.href, route);

/**
 * A host may serve a page at an address other than its folder's: without the closing slash, or in
 * place of a missing page. The script that such an address finds beside it knows the true way up,
 * and puts a `<base>` before the page's own guess. Preloading goes by the guess and never waits.
 */
export function rootScript(folder: string): string {
  return `document.head.append(
  Object.assign(document.createElement('base'), {
    href: new URL('${wayUp(folder)}', document.currentScript.src),
  }),
);
`;
}

export function fileTag(file: string): string {
  const kind = file.endsWith('.css') ? 'stylesheet' : 'modulepreload';
  return `<link rel="${kind}" crossorigin href="./${file}">`;
}

/**
 * The markup is painted without the app, whose scripts then give way to styles and pictures. On a
 * game's page the first script does not, or the network would stand idle for a round trip.
 */
function withMarkup(html: string, { route, game }: SitePage, markup: string): string {
  const waiting = game
    ? /<link rel="modulepreload"/g
    : /<link rel="modulepreload"|<script type="module"/g;
  return html
    .replace('<html', () => `<html ${PRERENDERED}="${escapeMarkup(route)}"`)
    .replace(waiting, '$& fetchpriority="low"')
    .replace('<div id="root">', (root) => root + markup);
}

/** The built index.html, made over for one page. */
export function pageHtml(shell: string, page: SitePage, facts: PageFacts): string {
  const { files, siteUrl, earlyScript, markup, queryMarkup } = facts;
  const site = readSite();
  const name = escapeMarkup(site.name);
  const folder = page.route && `${page.route}/`;
  const root = facts.likelyRoot ?? wayUp(folder);
  const title = page.title ? `${escapeMarkup(page.title)} · ${name}` : TITLE.exec(shell)?.[1];
  const description = escapeMarkup(page.description || site.slogans.description);
  const preview = {
    type: 'website',
    site_name: name,
    title,
    description,
    // Crawlers that take a relative address know nothing of <base>.
    image: escapeMarkup(siteUrl?.href ?? root) + previewFile(page.game?.id),
    'image:width': PREVIEW_SIZE.width,
    'image:height': PREVIEW_SIZE.height,
    'image:alt': page.game ? `A scene from ${escapeMarkup(page.game.title)}` : `Games on ${name}`,
  };
  // No og:url: a site that shows the preview would link to it, and drop the seed or the replay.
  const tags = [
    ...files.map(fileTag),
    ...APP_TAGS,
    ...Object.entries(preview).map(
      ([key, text]) => `<meta property="og:${key}" content="${text}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
    ...(page.unlisted ? ['<meta name="robots" content="noindex">'] : []),
    ...(siteUrl && !page.unlisted
      ? [`<link rel="canonical" href="${escapeMarkup(publicUrl(page, siteUrl))}">`]
      : []),
  ];
  // A game that is left out has no folder, so the page for its link must ask the folder above.
  const asked = facts.likelyRoot && site.games !== 'all' ? ['', '../'] : [''];
  const rootScripts = asked.map((way) => `<script src="${way}${ROOT_SCRIPT}"></script>`).join('');
  const html = shell
    .replace(/<base .*?>/, `${rootScripts}<base href="${root}">`)
    .replace(TITLE, () => `<title>${title}</title>\n    <script src="./${earlyScript}"></script>`)
    .replace(DESCRIPTION, () => `<meta name="description" content="${description}">`)
    .replace('</head>', () => `  ${tags.join('\n    ')}\n  </head>`);
  const rooted = siteUrl ? withRoot(html, escapeMarkup(siteUrl.pathname)) : html;
  const template = queryMarkup
    ? `<template ${QUERY}="${page.query}">${queryMarkup}</template>`
    : '';
  const whole = rooted.replace('<noscript', (tag) => template + tag);
  return markup ? withMarkup(whole, page, markup) : whole;
}
