import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.ts';

const SCENE_TESTS = 'tests/{games,kit,contract}/**/*.test.{ts,tsx}';

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      projects: [
        // This pool loads jsdom once for each worker, but Vite and Node's own APIs misbehave in it.
        { extends: true, test: { name: 'scenes', include: [SCENE_TESTS], pool: 'vmThreads' } },
        {
          extends: true,
          test: { name: 'portal', include: ['tests/**/*.test.{ts,tsx}'], exclude: [SCENE_TESTS] },
        },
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
