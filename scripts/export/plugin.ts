import { createHash } from 'node:crypto';
import type { Plugin, ResolvedConfig } from 'vite';
import type { Piece } from '#variants/exported/page.ts';
import { PIECE_PREFIX, pieceFile } from '#variants/exported/piece-name.ts';
import { siteGames } from '../site-file/games.ts';
import { bundleForExport } from './bundle.ts';
import { piecesOf } from './pieces.ts';

async function makePieces(site: ResolvedConfig): Promise<Map<string, Piece>> {
  const ids = (await siteGames()).map(({ id }) => id);
  return piecesOf(await bundleForExport(site, ids), ids);
}

/** Writes the pieces, and tells the studio their names. */
function writePieces(): Plugin {
  return {
    name: 'export-pieces',
    apply: ({ build }, { command }) => command === 'build' && !build?.ssr,
    load: {
      filter: { id: /\/studio\/share\/piece-hashes\.ts$/ },
      async handler() {
        const hashes: Record<string, string> = {};
        for (const [name, piece] of await makePieces(this.environment.getTopLevelConfig())) {
          const source = JSON.stringify(piece);
          hashes[name] = createHash('sha256').update(source).digest('hex').slice(0, 8);
          this.emitFile({ type: 'asset', fileName: pieceFile(name, hashes[name]), source });
        }
        return `export const PIECE_HASHES = ${JSON.stringify(hashes)};`;
      },
    },
  };
}

/** The dev server makes them when one is asked for, and again after any change to the source. */
function servePieces(): Plugin {
  let made: Promise<Map<string, Piece>> | undefined;
  return {
    name: 'export-pieces-live',
    apply: 'serve',
    watchChange: () => (made = undefined),
    configureServer({ config, middlewares }) {
      middlewares.use(({ url = '' }, response, next) => {
        if (!url.startsWith(config.base + PIECE_PREFIX)) return next();
        (made ??= makePieces(config)).then((pieces) => {
          const [, piece] =
            [...pieces].find(([name]) => url === config.base + pieceFile(name)) ?? [];
          if (!piece) return next();
          response.writeHead(200, {
            'Content-Type': 'application/json',
            'Cache-Control': 'no-store',
          });
          response.end(JSON.stringify(piece));
        }, next);
      });
    },
  };
}

/** The ready-made pieces from which Export game joins one HTML file, in the browser. */
export const exportPieces = (): Plugin[] => [writePieces(), servePieces()];
