import { rmSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { PROJECT } from './chunks.ts';

const ENTRY = 'src/app/prerender.tsx';
const ADVICE = 'See "Prerendered pages" in docs/hosting.md.';

/** Makes React's markup fit any sub-path, and refuses what the site's policy would block. */
export function forStaticPage(markup: string): string {
  const blocked = /<(script|style)\b[^>]*>|<[^>]*\sstyle="[^>]*>/.exec(markup)?.[0];
  if (blocked) throw new Error(`The Content-Security-Policy would block ${blocked}`);
  return (
    markup
      // The pictures themselves follow at once.
      .replace(/<link rel="preload"[^>]*>/g, '')
      .replace(/ (href|src)="\//g, ' $1="./')
  );
}

/** Builds the app for Node, and renders each route with it. */
export async function prerenderRoutes(routes: readonly string[]): Promise<Map<string, string>> {
  const outDir = path.join(PROJECT, `.cache/prerender-${process.pid}`);
  const pages = new Map<string, string>();
  try {
    await build({
      root: PROJECT,
      logLevel: 'error',
      build: { ssr: ENTRY, outDir, manifest: false },
    });
    const { renderRoute } = (await import(pathToFileURL(`${outDir}/prerender.js`).href)) as {
      renderRoute: (route: string) => Promise<string>;
    };
    for (const route of routes) {
      try {
        pages.set(route, forStaticPage(await renderRoute(route)));
      } catch (cause) {
        const detail = cause instanceof Error ? cause.stack : String(cause);
        throw new Error(`/${route} cannot be prerendered. ${ADVICE}\n${detail}`, { cause });
      }
    }
  } finally {
    rmSync(outDir, { recursive: true, force: true });
  }
  return pages;
}
