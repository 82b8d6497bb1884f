import path from 'node:path';
import { build, type InlineConfig } from 'vite';
import { siteFile } from '../site-file/plugin.ts';
import { PROJECT } from './chunks.ts';

/** A source module and all that it imports, as one script that is not a module. */
export async function bundleClassicScript(module: string, config: InlineConfig): Promise<string> {
  const entry = path.join(PROJECT, module);
  const result = await build({
    ...config,
    configFile: false,
    plugins: [siteFile()],
    logLevel: 'error',
    build: { ...config.build, write: false, lib: { entry, formats: ['iife'], name: 'script' } },
  });
  const [first] = [result].flat();
  if (!first || !('output' in first)) throw new Error(`Building ${module} gave no output.`);
  return first.output[0].code;
}
