import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build, type Plugin } from 'vite';
import { stubFor } from './phaser-stubs.ts';

const ROOT = path.resolve(import.meta.dirname, '../..');
const ENTRY = path.join(ROOT, 'scripts/vite/phaser-entry.ts');
const STUBS = path.join(ROOT, 'scripts/vite/phaser-stubs.ts');
const PHASER_PACKAGE = createRequire(import.meta.url).resolve('phaser/package.json');

/** Phaser's own bundler replaces `typeof FLAG` with these. */
const FLAGS: Readonly<Record<string, boolean>> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

const setFlags: Plugin = {
  name: 'phaser-flags',
  transform: (code) =>
    code.replace(/typeof ([A-Z][A-Z_3]+)\b/g, (text, flag: string) => String(FLAGS[flag] ?? text)),
};

async function bundle(): Promise<string> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [setFlags, { name: 'phaser-stubs', enforce: 'pre', load: stubFor }],
    resolve: { alias: { 'phaser-src': path.join(path.dirname(PHASER_PACKAGE), 'src') } },
    build: {
      write: false,
      lib: { entry: ENTRY, formats: ['es'] },
      rolldownOptions: { output: { minify: true, comments: false } },
    },
  });
  const [first] = [result].flat();
  if (!first || !('output' in first)) throw new Error('The slim Phaser build gave no output.');
  return first.output[0].code;
}

/** Points `phaser` at a cached slim bundle, the same one in development, tests and production. */
export function slimPhaser(): Plugin {
  return {
    name: 'slim-phaser',
    async config() {
      const hash = createHash('sha256');
      for (const input of [ENTRY, STUBS, PHASER_PACKAGE, import.meta.filename]) {
        hash.update(readFileSync(input));
      }
      // The node_modules folder in this path makes Vitest load the file without transforming it.
      const folder = path.join(ROOT, '.cache/node_modules', hash.digest('hex').slice(0, 12));
      const file = path.join(folder, 'phaser.mjs');
      if (!existsSync(file)) {
        mkdirSync(folder, { recursive: true });
        writeFileSync(`${file}.${process.pid}`, await bundle());
        renameSync(`${file}.${process.pid}`, file);
      }
      return {
        resolve: { alias: [{ find: /^phaser$/, replacement: file }] },
        optimizeDeps: { exclude: ['phaser'] },
      };
    },
  };
}
