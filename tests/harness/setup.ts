// Runs before each test file. Files share a worker, so each leaves the next a fresh copy of our code.
import { afterAll, vi } from 'vitest';
import './fake-canvas';

if (globalThis.document) await import('./page-setup');

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.resetModules();
});
