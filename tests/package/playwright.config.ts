import { defineConfig } from '@playwright/test';
import journeys from '../../playwright.config';

export default defineConfig({
  outputDir: '../../.cache/playwright-package',
  workers: 1,
  reporter: 'list',
  timeout: 900_000,
  expect: journeys.expect,
  use: journeys.use,
});
