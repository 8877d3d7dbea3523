import { defineConfig } from '@playwright/test';
import { findBrowser } from '../e2e/browser';
import tests from '../playwright.config';

/** The benchmarks print their figures and judge none, so they run one at a time and not in CI. */
export default defineConfig({
  ...tests,
  testDir: '.',
  testMatch: '*.bench.ts',
  globalSetup: '../e2e/setup.ts',
  outputDir: '../test-results',
  // The browser that people use, not its headless shell.
  use: { ...tests.use, launchOptions: { ...tests.use?.launchOptions, executablePath: findBrowser() } },
  workers: 1,
  timeout: 600_000,
  webServer: [tests.webServer ?? []].flat().map((server) => ({ ...server, cwd: '..' })),
});
