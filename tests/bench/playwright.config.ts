import { defineConfig } from 'playwright/test';
import tests from '../playwright.config.ts';

// These measure and print, one at a time. They fail only if the measuring does.
export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: '*.bench.ts',
  outputDir: '../../test-results/bench',
  workers: 1,
  timeout: 3_600_000,
  use: { ...tests.use, actionTimeout: 60_000 },
  projects: [{ name: 'bench' }],
});
