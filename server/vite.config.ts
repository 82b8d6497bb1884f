import { defineConfig } from 'vite';
import { siteFile } from '../scripts/site-file/plugin.ts';

/** Bundles the `gamebar` command, so that the installed package has no dependencies. */
export default defineConfig({
  plugins: [siteFile()],
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'main.ts',
    target: 'node20',
    outDir: '../bin',
    emptyOutDir: true,
    license: { fileName: 'licenses.txt' },
    rolldownOptions: { output: { entryFileNames: 'gamebar.js' } },
  },
});
