import path from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

export const PROJECT = path.resolve(import.meta.dirname, '../..');

export function chunksOf(bundle: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  return Object.values(bundle).filter((output) => output.type === 'chunk');
}

export function assetIn(bundle: Rolldown.OutputBundle, file: string): Rolldown.OutputAsset {
  const output = bundle[file];
  if (output?.type !== 'asset') throw new Error(`The build has no ${file}.`);
  return output;
}

/** The chunk that importing a source module loads. */
export function chunkFor(bundle: Rolldown.OutputBundle, module: string): Rolldown.OutputChunk {
  const id = normalizePath(path.join(PROJECT, module));
  const chunk =
    chunksOf(bundle).find(({ facadeModuleId }) => facadeModuleId === id) ??
    chunksOf(bundle).find(({ moduleIds }) => moduleIds.includes(id));
  if (!chunk) throw new Error(`The build has no chunk for ${module}.`);
  return chunk;
}

/** The scripts and styles that importing these source modules fetches. */
export function filesFor(bundle: Rolldown.OutputBundle, modules: readonly string[]): Set<string> {
  const files = new Set<string>();
  const visit = (file: string): void => {
    const chunk = bundle[file];
    if (files.has(file) || chunk?.type !== 'chunk') return;
    files.add(file);
    chunk.viteMetadata?.importedCss.forEach((style) => files.add(style));
    chunk.imports.forEach(visit);
  };
  for (const module of modules) visit(chunkFor(bundle, module).fileName);
  return files;
}
