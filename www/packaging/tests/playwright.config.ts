import { defineConfig } from '@playwright/test';

/** Tries what `cargo xtask dist` has made. `SAKUSEN_BIN` names a binary with the app inside. */
export default defineConfig({
  globalSetup: '../../e2e/setup.ts',
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 300_000,
  reporter: 'list',
});
