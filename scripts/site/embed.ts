// The bare player's pages. It has a build of its own, so that it shares no chunk with the site:
// neither downloads the other's code.
import { build, type Plugin, type Rolldown, type UserConfig } from 'vite';
import type { GameEntry } from '#kit/contract/entry.ts';
import { EMBED_FOLDER, ROOT_SCRIPT, wayUp, withRoot } from '#lib/root-markup.ts';
import { readSite } from '../site-file/read.ts';
import { PLAYER_CHUNK_GROUPS } from '../vite/chunk-groups.ts';
import { chunkFor, filesFor, PROJECT } from './chunks.ts';
import { escapeMarkup, fileTag } from './page-html.ts';
import { ENGINE } from './routes.ts';

const ENTRY = 'src/player/embed.ts';
const ASSETS = `${EMBED_FOLDER}assets`;

function embedHtml(title: string, root: string, tags: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="UTF-8" />
    <script src="${ROOT_SCRIPT}"></script><base href="${root}">
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="color-scheme" content="dark" />
    <meta name="robots" content="noindex" />
    <title>${escapeMarkup(title)}</title>
    <link rel="icon" href="data:," />
    ${tags.join('\n    ')}
  </head>
  <body>
    <div id="root"></div>
    <noscript>This game needs JavaScript.</noscript>
  </body>
</html>
`;
}

/** Options given to `build` would be merged with the site's, and these replace them. */
const ownChunks: Plugin = {
  name: 'player-chunks',
  outputOptions: (options) => ({
    ...options,
    codeSplitting: PLAYER_CHUNK_GROUPS,
    chunkFileNames: `${ASSETS}/[name]-[hash].js`,
  }),
};

async function bundlePlayer(resolve: UserConfig['resolve']): Promise<Rolldown.OutputBundle> {
  const result = await build({
    root: PROJECT,
    base: './',
    logLevel: 'error',
    resolve,
    plugins: [ownChunks],
    build: { write: false, manifest: false, assetsDir: ASSETS, rolldownOptions: { input: ENTRY } },
  });
  if (!('output' in result)) throw new Error('Building the player gave no output.');
  return Object.fromEntries(result.output.map((file) => [file.fileName, file]));
}

/** The last is for an address that names no game. */
export const embedRoutes = (games: readonly GameEntry[]): string[] => [
  ...games.map(({ id }) => EMBED_FOLDER + id),
  EMBED_FOLDER.slice(0, -1),
];

/** Everything in the embed folder, by file name. */
export async function embedFiles(
  games: readonly GameEntry[],
  site: { earlyScript: string; siteUrl?: URL; resolve?: UserConfig['resolve'] },
): Promise<Map<string, string | Uint8Array>> {
  const bundle = await bundlePlayer(site.resolve);
  const files = new Map(
    Object.values(bundle).map((file) => [
      file.fileName,
      file.type === 'chunk' ? file.code : file.source,
    ]),
  );
  const entry = chunkFor(bundle, ENTRY).fileName;
  for (const [index, route] of embedRoutes(games).entries()) {
    const game = games[index];
    const modules = game ? [ENTRY, ENGINE, `scenes/${game.id}/playable.ts`] : [ENTRY];
    const html = embedHtml(game?.title ?? readSite().name, wayUp(`${route}/`), [
      `<script src="./${site.earlyScript}"></script>`,
      `<script type="module" crossorigin src="./${entry}"></script>`,
      ...[...filesFor(bundle, modules)].filter((file) => file !== entry).map(fileTag),
    ]);
    const root = site.siteUrl && escapeMarkup(site.siteUrl.pathname);
    files.set(`${route}/index.html`, root ? withRoot(html, root) : html);
  }
  return files;
}

/** The dev server would answer these addresses with the site. */
export function embedInDev(): Plugin {
  return {
    name: 'embed-in-dev',
    configureServer(server) {
      const { base } = server.config;
      const tags = [`<script type="module" src="/${ENTRY}"></script>`];
      const page = withRoot(embedHtml(readSite().name, base, tags), base);
      server.middlewares.use(base + EMBED_FOLDER, (_request, response, next) => {
        server
          .transformIndexHtml(`/${EMBED_FOLDER}index.html`, page)
          .then((html) => response.setHeader('Content-Type', 'text/html').end(html), next);
      });
    },
  };
}
