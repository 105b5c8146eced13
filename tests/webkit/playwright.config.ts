import { defineConfig } from 'playwright/test';

// Playwright only runs these tests. It cannot drive Debian's WebKit, so webdriver.ts does.
export default defineConfig({
  outputDir: '../../test-results/webkit',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These only catch a hang: a busy machine must not fail a test.
  timeout: 120_000,
  expect: { timeout: 30_000 },
});
