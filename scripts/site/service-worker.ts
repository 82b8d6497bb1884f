import { createHash } from 'node:crypto';
import path from 'node:path';
import type { Rolldown } from 'vite';
import type { Release } from '#app/offline/release.ts';
import { PIECE_PREFIX } from '#variants/exported/piece-name.ts';
import { chunkFor, chunksOf } from './chunks.ts';
import { bundleClassicScript } from './classic-script.ts';
import { STUDIO_PAGE } from './routes.ts';

function textOf(output?: Rolldown.OutputAsset | Rolldown.OutputChunk): string {
  if (!output) return '';
  return output.type === 'chunk' ? output.code : Buffer.from(output.source).toString();
}

/** Every file that the site can ask for without going through the studio. */
function playersFiles(bundle: Rolldown.OutputBundle, entry: string): Set<string> {
  // Pictures, fonts and workers are in no import graph, so they are found by name.
  const loose = Object.keys(bundle).filter(
    (file) => bundle[file]?.type === 'asset' && /^assets\/.*(?<!\.css)$/.test(file),
  );
  const tuningPage = chunkFor(bundle, STUDIO_PAGE);
  const files = new Set<string>();
  const visit = (file: string): void => {
    const output = bundle[file];
    if (!output || files.has(file) || output === tuningPage) return;
    files.add(file);
    const text = textOf(output);
    loose.filter((other) => text.includes(path.basename(other))).forEach(visit);
    if (output.type !== 'chunk') return;
    const styles = output.viteMetadata?.importedCss ?? [];
    [...output.imports, ...output.dynamicImports, ...styles].forEach(visit);
  };
  ['index.html', entry].forEach(visit);
  return files;
}

/** `unhashed` holds the stored files whose names stay the same from release to release. */
export function describeRelease(
  bundle: Rolldown.OutputBundle,
  routes: readonly string[],
  unhashed: Readonly<Record<string, string | Buffer>>,
): Release {
  const entry = chunksOf(bundle).find(({ isEntry }) => isEntry)?.fileName;
  if (!entry) throw new Error('The build has no entry chunk.');
  const assets = Object.keys(bundle)
    .filter((file) => /^assets\/.*(?<!\.map)$/.test(file))
    .sort();
  const forPlayers = playersFiles(bundle, entry);
  const hash = createHash('sha256');
  for (const part of [textOf(bundle['index.html']), ...assets, ...Object.values(unhashed)]) {
    hash.update(part);
  }
  return {
    id: hash.digest('hex').slice(0, 12),
    entry,
    routes,
    files: [...assets.filter((file) => forPlayers.has(file)), ...Object.keys(unhashed)],
    onUse: assets.filter((file) => !forPlayers.has(file) && !file.startsWith(PIECE_PREFIX)),
  };
}

/** The service worker as one classic script, which is the only kind that every browser runs. */
export const bundleWorker = (release: Release): Promise<string> =>
  bundleClassicScript('src/app/offline/worker/main.ts', {
    define: { RELEASE: JSON.stringify(release) },
  });
