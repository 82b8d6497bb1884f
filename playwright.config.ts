import { isDeepStrictEqual } from 'node:util';
import { defineConfig } from '@playwright/test';
import { CHROMIUM_ARGS, ensureChromium } from './scripts/find-chromium.ts';
import { ignoreSiteFile, readSite } from './scripts/site-file/read.ts';
import { DEFAULT_SITE } from './scripts/site-file/site.ts';

// The journeys are on the specified site. Workers and the server inherit both settings.
process.env.HAS_OWN_SITE ??= String(!isDeepStrictEqual(readSite(), DEFAULT_SITE));
ignoreSiteFile();

const port = Number(process.env.TEST_PORT ?? 4317);

/** A name for this machine that, unlike 127.0.0.1, is not a secure context. */
const INSECURE_HOST = '--host-resolver-rules=MAP arcade.test 127.0.0.1';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  outputDir: '.cache/playwright',
  snapshotPathTemplate: 'tests/browser/pictures/{arg}{ext}',
  globalSetup: './tests/browser/support/lab.ts',
  fullyParallel: true,
  workers: Number(process.env.TEST_WORKERS ?? 2),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // No journey waits on the clock, so these only have to outlast a slow machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
    // WebGL still works without a GPU, in software, and the same on every machine.
    launchOptions: {
      executablePath: ensureChromium(),
      args: [...CHROMIUM_ARGS, '--disable-gpu', INSECURE_HOST],
    },
  },
  webServer: {
    command: `npx tsx tests/browser/support/serve.ts --port ${port}`,
    port,
    timeout: 300_000,
  },
});
