import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { staticSite } from './scripts/site/plugin.ts';
import { CHUNK_GROUPS } from './scripts/vite/chunk-groups.ts';
import { slimPhaser } from './scripts/vite/slim-phaser.ts';
import { tuningFiles } from './scripts/vite/tuning-files.ts';

export default defineConfig({
  plugins: [react(), slimPhaser(), tuningFiles(), staticSite()],
  cacheDir: '.cache/vite',
  build: {
    assetsInlineLimit: 0,
    manifest: true,
    rolldownOptions: { output: { codeSplitting: CHUNK_GROUPS } },
    // The engine is one large chunk by design; its gzip size has a budget of its own.
    chunkSizeWarningLimit: 1200,
  },
});
