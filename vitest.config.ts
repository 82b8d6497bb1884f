import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, mergeConfig, type TestProjectConfiguration } from 'vitest/config';
import { ignoreSiteFile } from './scripts/site-file/read.ts';
import { RELEASED_LEVELS } from './tests/harness/released-levels.ts';
import viteConfig from './vite.config.ts';

ignoreSiteFile();

const FILES = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file))
  .map((file) => `tests/${file.replaceAll('\\', '/')}`);

/** A mocked module or another environment would outlive its file in a shared worker. */
const needsOwnWorker = (file: string): boolean =>
  /vi\.(mock|doMock)\(|@vitest-environment/.test(readFileSync(file, 'utf8'));

/** Most files share jsdom, React and Phaser's code, which take seconds to load. */
function suite(name: string, isSlow: boolean): TestProjectConfiguration[] {
  const ofSuite = (file: string): boolean => file.includes('.slow.test.') === isSlow;
  const files = FILES.filter(ofSuite);
  return [false, true].map((isolate) => ({
    extends: true,
    plugins: [RELEASED_LEVELS],
    test: {
      name: isolate ? `${name}-isolated` : name,
      include: files.filter((file) => needsOwnWorker(file) === isolate),
      isolate,
    },
  }));
}

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      projects: [...suite('quick', false), ...suite('slow', true)],
      environment: 'jsdom',
      setupFiles: ['tests/harness/setup.ts'],
      pool: 'threads',
      // By default Vitest leaves a core free, which on two cores doubles the time.
      maxWorkers: '100%',
      // No test waits on the clock, so this only has to outlast a slow machine.
      testTimeout: 120_000,
      hookTimeout: 120_000,
    },
  }),
);
