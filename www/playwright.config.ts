import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findQuickBrowser } from './e2e/browser';

const port = Number(process.env.SAKUSEN_PORT ?? 4174);
// A sub-path, so that every test also shows that the site does not need a host's root.
const base = '/club/sakusen/';
export const site = 'node_modules/.cache/e2e-site';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/setup.ts',
  fullyParallel: true,
  // A test waits for its page about as long as it works, so even two cores keep two busy.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}${base}`,
    locale: 'ja-JP',
    viewport: { width: 1280, height: 720 },
    // One would fetch the whole site in every test. `offline.spec.ts` allows them.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    // Or else the server gzips the site anew for each test.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    launchOptions: {
      executablePath: findQuickBrowser(),
      // A request to another host fails its test, and must not leave this machine meanwhile.
      args: ['--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    },
  },
  webServer: {
    command: `npx vite build --logLevel warn --outDir ${site} && npx vite preview --outDir ${site} --base ${base} --port ${port} --strictPort`,
    url: `http://127.0.0.1:${port}${base}`,
    timeout: 180_000,
  },
});
