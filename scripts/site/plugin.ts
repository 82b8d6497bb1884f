import type { Plugin, UserConfig } from 'vite';
import { ROOT_SCRIPT } from '#lib/root-markup.ts';
import { WORKER_FILE } from '#app/offline/release.ts';
import { siteGames } from '../site-file/games.ts';
import { assetIn, filesFor } from './chunks.ts';
import { bundleClassicScript } from './classic-script.ts';
import { embedFiles, embedRoutes } from './embed.ts';
import { completeLicenses, LICENSES_FILE } from './licenses.ts';
import { pageHtml, rootScript } from './page-html.ts';
import { previews } from './pictures.ts';
import { prerenderRoutes } from './prerender.ts';
import { rasterise } from './rasterise.ts';
import { EARLY_SCRIPT, NOT_FOUND, sitePages } from './routes.ts';
import { bundleWorker, describeRelease } from './service-worker.ts';
import { readSiteUrl } from './site-url.ts';
import { robots, sitemap, SITEMAP_FILE } from './sitemap.ts';
import { icons, manifest, MANIFEST_FILE } from './web-app.ts';

/** Every folder that holds a route, or a folder that does, each with its closing slash. */
function foldersOf(routes: readonly string[]): Set<string> {
  const prefixes = routes.flatMap((route) =>
    route.split('/').map((_, index, names) => `${names.slice(0, index + 1).join('/')}/`),
  );
  return new Set(prefixes.map((folder) => (folder === '/' ? '' : folder)));
}

/** Makes the build a site for any static host and any sub-path: one page for each route. */
export function staticSite(): Plugin {
  const siteUrl = readSiteUrl(process.env.SITE_URL);
  let givenRoot = '/';
  let earlyScriptId = '';
  let givenResolve: UserConfig['resolve'];
  return {
    name: 'static-site',
    // A build with an input of its own, such as the tests' lab page, is not the site.
    apply: ({ build }, { command }) =>
      command === 'build' && !build?.ssr && !build?.rolldownOptions?.input,
    config({ base, resolve }) {
      givenResolve = resolve;
      if (base?.startsWith('/')) givenRoot = base.replace(/\/?$/, '/');
      // A first build spends some seconds drawing pictures, which is no cause for a warning.
      const rolldownOptions = { checks: { bundlerTimings: false } };
      return { base: './', build: { license: { fileName: LICENSES_FILE }, rolldownOptions } };
    },
    async buildStart() {
      // Browsers too old for the app must still be able to run it.
      const source = await bundleClassicScript(EARLY_SCRIPT, { build: { target: 'es2015' } });
      const file = { name: 'early.js', originalFileName: EARLY_SCRIPT, source };
      earlyScriptId = this.emitFile({ type: 'asset', ...file });
    },
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        const emit = (fileName: string, source: string | Uint8Array): void =>
          void this.emitFile({ type: 'asset', fileName, source });
        const index = assetIn(bundle, 'index.html');
        const shell = String(index.source);
        const games = await siteGames();
        const pages = sitePages(games);
        const routes = pages.map(({ route }) => route);
        const markup = await prerenderRoutes(
          pages
            .filter((page) => page.prerendered)
            .flatMap(({ route, query }) => (query ? [route, `${route}?${query}`] : route)),
        );
        const site = { earlyScript: this.getFileName(earlyScriptId), siteUrl };

        for (const page of pages) {
          const files = [...filesFor(bundle, page.preload ?? [])].filter(
            (file) => !shell.includes(file),
          );
          const html = pageHtml(shell, page, {
            ...site,
            files,
            markup: markup.get(page.route),
            queryMarkup: markup.get(`${page.route}?${page.query}`),
          });
          if (page.route) emit(`${page.route}/index.html`, html);
          else index.source = html;
        }
        emit('404.html', pageHtml(shell, NOT_FOUND, { ...site, files: [], likelyRoot: givenRoot }));
        if (siteUrl) {
          emit(SITEMAP_FILE, sitemap(pages, siteUrl));
          if (siteUrl.pathname === '/') emit('robots.txt', robots(siteUrl));
        } else {
          for (const folder of foldersOf([...routes, ...embedRoutes(games)])) {
            emit(folder + ROOT_SCRIPT, rootScript(folder));
          }
        }
        for (const [file, svg] of Object.entries(previews(games))) emit(file, await rasterise(svg));

        const app: Record<string, string | Buffer> = {
          [MANIFEST_FILE]: manifest(),
        };
        for (const [file, svg] of Object.entries(icons())) app[file] = await rasterise(svg);
        for (const [file, source] of Object.entries(app)) emit(file, source);
        emit(WORKER_FILE, await bundleWorker(describeRelease(bundle, routes, app)));

        const embeds = await embedFiles(games, { ...site, resolve: givenResolve });
        for (const [file, source] of embeds) emit(file, source);

        const licenses = assetIn(bundle, LICENSES_FILE);
        licenses.source = completeLicenses(String(licenses.source));
      },
    },
  };
}
