import { cpSync } from 'node:fs';
import path from 'node:path';
import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { LAB_PAGE } from '../build-lab';
import { CLAIM_GPU } from '../claim-gpu';
import { CHROMIUM_ARGS, ensureChromium } from '../find-chromium';
import { serveWithLab, SITE_FOLDER } from '../serve-with-lab';

export const BASELINE_HOME = '/baseline/';
export const BASELINE_GAME = '/baseline/game';
export const DESKTOP = { width: 1366, height: 768 };
/** Script time does not depend on size, and painting without a GPU does. */
export const SMALL = { width: 420, height: 620 };

const PATIENCE_MS = 300_000;

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

export interface Visit extends BrowserContextOptions {
  readonly slowNetwork?: boolean;
}

export interface Rig {
  readonly browser: Browser;
  readonly origin: string;
  /** The page on which bots play. */
  readonly lab: Page;
  /** Lends `work` a page that has the probe, with no cache or storage. */
  visit<Result>(options: Visit, work: (page: Page) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** With none of GameBAR's configuration, so `phaser` is the stock build. */
async function buildBaseline(): Promise<void> {
  const outDir = path.resolve(SITE_FOLDER, 'baseline');
  await build({
    configFile: false,
    logLevel: 'error',
    root: path.join(import.meta.dirname, 'baseline'),
    base: BASELINE_HOME,
    plugins: [react()],
    build: { outDir, emptyOutDir: true },
  });
  cpSync(`${outDir}/index.html`, `${outDir}/game/index.html`);
}

/** A production build of one module of this folder, as a script that any page can run. */
export async function buildScript(file: string): Promise<string> {
  const entry = path.join(import.meta.dirname, file);
  const [result] = [
    await build({
      configFile: false,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"production"' },
      build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'probe' } },
    }),
  ].flat();
  if (!result || !('output' in result)) throw new Error(`${file} did not build.`);
  return result.output[0].code;
}

/** Builds GameBAR and the baseline for production, and serves both from one server. */
export async function setUpRig({ webgl = false } = {}): Promise<Rig> {
  const { origin, close } = await serveWithLab();
  await buildBaseline();
  const probeScript = await buildScript('probe/index.ts');
  // Drawing is then done in software, the same on every machine.
  const browser = await chromium.launch({
    executablePath: ensureChromium(),
    args: [...CHROMIUM_ARGS, '--disable-gpu'],
  });
  const lab = await browser.newPage();
  await lab.goto(origin + LAB_PAGE);
  return {
    browser,
    origin,
    lab,
    async visit<Result>(
      { slowNetwork, ...options }: Visit,
      work: (page: Page) => Promise<Result>,
    ): Promise<Result> {
      const context = await browser.newContext({
        baseURL: origin,
        viewport: DESKTOP,
        serviceWorkers: 'block',
        ...options,
      });
      try {
        context.setDefaultTimeout(120_000);
        await context.addInitScript(probeScript);
        if (webgl) await context.addInitScript(CLAIM_GPU);
        const page = await context.newPage();
        if (slowNetwork) {
          const devtools = await context.newCDPSession(page);
          await devtools.send('Network.enable');
          await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
        }
        // A wait inside a page that has thrown would never end.
        const thrown = new Promise<never>((_, reject) => {
          page.on('pageerror', reject);
          setTimeout(reject, PATIENCE_MS, new Error('A page took too long.')).unref();
        });
        return await Promise.race([work(page), thrown]);
      } finally {
        await context.close();
      }
    },
    async close() {
      await browser.close();
      close();
    },
  };
}

/** Opens a game's address, and returns the time of its first frame. */
export async function openGame(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate(() => probe.loaded);
}
