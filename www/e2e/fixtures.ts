import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { test as base, expect, type Page } from '@playwright/test';
import type axe from 'axe-core';
import { removeLaterFeatures } from './floor';

export { expect };

const AXE = await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

function chooseTab(tab: string) {
  try {
    localStorage['sakusen.match-tab'] ??= tab;
  } catch {
    // Some tests forbid storage.
  }
}

/**
 * Pages lack what the oldest supported browsers lack.
 * Every test fails if any of its pages throws, logs an error or asks another host for anything.
 * A test that provokes an error on purpose takes it out of `faults`.
 */
export const test = base.extend<{ faults: string[]; matchTab: string | null }>({
  // Most tests read the log and its hash. With null, Match opens as it does for a new user.
  matchTab: ['log', { option: true }],
  faults: [
    async ({ context, baseURL, matchTab }, use) => {
      if (matchTab) await context.addInitScript(chooseTab, matchTab);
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
export async function expectAccessible(page: Page, { contrast = true } = {}): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const found = await page.evaluate(async (enabled) => {
    // Describing what passes would take longer than finding what fails.
    const options: axe.RunOptions = { resultTypes: ['violations'], rules: { 'color-contrast': { enabled } } };
    const { violations } = await (Object(window).axe as typeof axe).run(options);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  }, contrast);
  expect(found).toEqual([]);
}

/** The file that `action` makes the page download. */
export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: await readFile(path) };
}
