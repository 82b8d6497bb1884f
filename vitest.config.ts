import { defineConfig, mergeConfig } from 'vitest/config';
import viteConfig from './vite.config.ts';

export default mergeConfig(
  viteConfig,
  defineConfig({
    test: {
      include: ['tests/**/*.test.{ts,tsx}'],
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
