import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

/** The switch replaces Playwright's own list, so the last line repeats what matters from it. */
const DISABLED_FEATURES = [
  // Each window would otherwise start an unseen page for the address bar, at a second of CPU.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI',
  'DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,PaintHolding,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch,SuppressFullscreenFromUnfocusedView',
];

/** Keeps Chromium from calling home during tests. */
export const CHROMIUM_ARGS = [
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--enable-unsafe-swiftshader',
  `--disable-features=${DISABLED_FEATURES.join()}`,
];

export function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) {
    if (!existsSync(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, which does not exist.`);
    return chosen;
  }
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const onPath = (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => NAMES.map((name) => path.join(folder, name + suffix)));
  return [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

/** Finds Chrome or Chromium, installing one if there is none. */
export function ensureChromium(): string {
  const present = findChromium();
  if (present) return present;
  const install =
    process.getuid?.() === 0 && existsSync('/etc/debian_version')
      ? 'apt-get update && apt-get install -y --no-install-recommends chromium fonts-dejavu-core'
      : 'npx playwright install chromium';
  console.log(`No Chrome or Chromium found. Running: ${install}`);
  spawnSync(install, { shell: true, stdio: 'inherit' });
  const installed = findChromium();
  if (installed) return installed;
  throw new Error(
    'The browser tests need Chrome or Chromium. Install one and put it on PATH, or set CHROMIUM_PATH to it.',
  );
}
