import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig, mergeConfig } from 'vitest/config';
import { ignoreSiteFile } from './scripts/site-file/read.ts';
import { RELEASED_LEVELS } from './tests/harness/released-levels.ts';
import viteConfig from './vite.config.ts';

ignoreSiteFile();

const TESTS = 'tests/**/*.test.{ts,tsx}';
const SLOW = 'tests/**/*.slow.test.{ts,tsx}';

/** A mocked module or another environment would outlive its file in a shared worker. */
const ISOLATED = readdirSync('tests', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file))
  .map((file) => `tests/${file.replaceAll('\\', '/')}`)
  .filter((file) => /vi\.(mock|doMock)\(|@vitest-environment/.test(readFileSync(file, 'utf8')));

const PROJECT = { extends: true as const, plugins: [RELEASED_LEVELS] };

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      projects: [
        // These files share jsdom, React and Phaser's code, which take seconds to load.
        {
          ...PROJECT,
          test: { name: 'shared', include: [TESTS], exclude: [SLOW, ...ISOLATED], isolate: false },
        },
        { ...PROJECT, test: { name: 'isolated', include: ISOLATED, exclude: [SLOW] } },
        { ...PROJECT, test: { name: 'slow', include: [SLOW] } },
      ],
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
