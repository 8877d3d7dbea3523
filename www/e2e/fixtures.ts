import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { removeLaterFeatures } from './floor';

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/**
 * Pages lack what the oldest supported browsers lack.
 * Every test fails if any of its pages throws, logs an error or asks another host for anything.
 * A test that provokes an error on purpose takes it out of `faults`.
 */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ context, baseURL }, use) => {
      await context.addInitScript(removeLaterFeatures);
      const faults: string[] = [];
      const home = new URL(baseURL ?? '').origin;
      context.on('weberror', (error) => faults.push(`uncaught: ${error.error().stack ?? error.error()}`));
      context.on('console', (message) => {
        if (message.type() === 'error') faults.push(`console: ${message.text()}`);
      });
      context.on('request', (request) => {
        const url = new URL(request.url());
        const isForeign = url.protocol.startsWith('http') && url.origin !== home;
        if (isForeign) faults.push(`request to another host: ${url}`);
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails on anything that axe-core finds in the page as it is now. */
export async function expectAccessible(page: Page): Promise<void> {
  // The usual mode opens a page for each run, for the sake of frames, which the app has none of.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** The file that `action` makes the page download. */
export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
}
