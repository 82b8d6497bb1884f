import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { embedInDev } from './scripts/site/embed.ts';
import { exportPieces } from './scripts/export/plugin.ts';
import { staticSite } from './scripts/site/plugin.ts';
import { siteFile } from './scripts/site-file/plugin.ts';
import { CHUNK_GROUPS, chunkFileNames } from './scripts/vite/chunk-groups.ts';
import { medalTable } from './scripts/vite/medal-table.ts';
import { missingThumbnails } from './scripts/vite/missing-thumbnails.ts';
import { slimPhaser } from './scripts/vite/slim-phaser.ts';
import { tuningFiles } from './scripts/vite/tuning-files.ts';
import { OLDEST_BROWSERS } from '#lib/oldest-browsers.ts';

export default defineConfig({
  plugins: [
    siteFile(),
    react(),
    slimPhaser(),
    tuningFiles(),
    missingThumbnails(),
    medalTable(),
    embedInDev(),
    exportPieces(),
    staticSite(),
  ],
  cacheDir: '.cache/vite',
  build: {
    target: Object.entries({ ...OLDEST_BROWSERS, ios: OLDEST_BROWSERS.safari }).map((browser) =>
      browser.join(''),
    ),
    assetsInlineLimit: 0,
    manifest: true,
    rolldownOptions: { output: { codeSplitting: CHUNK_GROUPS, chunkFileNames } },
    // The engine is one large chunk by design; its gzip size has a budget of its own.
    chunkSizeWarningLimit: 1200,
  },
});
