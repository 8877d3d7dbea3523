import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { site } from '../playwright.config';
import { test as base, expect, expectAccessible } from './fixtures';
import { Host } from './host';

/** Browsers take it for secure, and the service worker takes it for another computer. */
const ELSEWHERE = 'club.localhost';

const test = base.extend<{ host: Host; hostname: string }>({
  serviceWorkers: 'allow',
  hostname: [ELSEWHERE, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await Host.start();
    host.sites.set('/club/', site);
    await use(host);
    host.stop();
  },
  baseURL: ({ host, hostname }, use) => use(`http://${hostname}:${host.port}/club/`),
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('banner').getByRole('link', { name, exact: true });
const nameField = (page: Page) => page.getByRole('textbox', { name: '作戦の名前' });
const notice = (page: Page) => page.getByText('新しい版の Sakusen があります');
const versionOf = (page: Page) => page.locator('meta[name=sakusen-build]').getAttribute('content');
const cachesOf = (page: Page) => page.evaluate(() => caches.keys());
const reconnect = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));

async function becomeReady(page: Page, folder = './'): Promise<void> {
  await page.goto(`${folder}#/help/offline`);
  await expect(page.getByText('準備ができています')).toBeVisible({ timeout: 45_000 });
}

async function rename(page: Page, name: string): Promise<void> {
  await nameField(page).fill(name);
  await nameField(page).blur();
}

/** The same app in scripts of other names and contents. */
function buildNextVersion(folder: string): string {
  const options = ['--minify', 'false', '--logLevel', 'error', '--outDir', folder];
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', ...options]);
  return folder;
}

test('after one visit everything works without the host, and none of it delayed the first screen', async ({
  page,
  context,
  host,
}) => {
  let whileWaiting: string[] = [];
  host.meddle = async (path) => {
    if (!path.endsWith('.wasm') || host.requests.includes('/club/sw.js')) return undefined;
    await new Promise((resolve) => setTimeout(resolve, 2000));
    whileWaiting = [...host.requests];
    return undefined;
  };
  await page.goto('./');
  await expect.poll(() => host.requests, { timeout: 30_000 }).toContain('/club/sw.js');
  expect(whileWaiting).toContain('/club/index.html');
  expect(whileWaiting.filter((path) => /sw\.js|\.otf$/.test(path))).toEqual([]);
  await becomeReady(page);
  await expectAccessible(page);
  const browser = await context.newCDPSession(page);
  expect((await browser.send('Page.getAppManifest')).errors).toEqual([]);

  host.reachable = false;
  await context.setOffline(true);
  await page.close();
  const later = await context.newPage();
  await later.goto('./?from=home');
  await expect(later.getByRole('region', { name: 'いまの勝率' })).toContainText('%');
  for (const link of await later.getByRole('banner').getByRole('navigation').getByRole('link').all()) {
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    const drawn = '.shell-screen:visible > :not(h1, [role=alert], :has(> .spinner))';
    await expect(later.locator(drawn).first()).toBeVisible();
  }
  await later.goto('./index.html#/trees/designs');
  await expect(later.locator('button.trees-row')).toHaveCount(62);
  await tab(later, '試合する').click();
  await later.getByRole('slider').fill('12500');
  await button(later, 'GIF に書き出す').click();
  await later.getByRole('combobox', { name: '範囲' }).selectOption('5');
  await expect(button(later, 'GIF を保存')).toBeEnabled();
  const assets = readdirSync(`${site}/assets`);
  const fetchAll = (names: string[]) =>
    Promise.all(names.map(async (name) => (await fetch(`assets/${name}`)).ok));
  expect(await later.evaluate(fetchAll, assets)).toEqual(assets.map(() => true));
});

test('an update waits for the user, and harms no open tab, saved work or other site of the host', async ({
  page,
  context,
  host,
}, info) => {
  test.slow();
  const next = buildNextVersion(info.outputPath('next'));
  host.sites.set('/club/juniors/', site);
  await page.goto('./');
  await rename(page, '決勝用');
  await becomeReady(page);
  const juniors = await context.newPage();
  await becomeReady(juniors, './juniors/');
  await juniors.close();
  const [old, cachesBefore] = [await versionOf(page), await cachesOf(page)];
  expect(cachesBefore).toHaveLength(2);

  await test.step('a version with a file that is not yet uploaded is not taken', async () => {
    host.sites.set('/club/', next);
    host.meddle = (path) => (/MatchScreen.*js/.test(path) ? '<html>Not found' : undefined);
    const refused = page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      dispatchEvent(new Event('online'));
      await new Promise((found) => registration.addEventListener('updatefound', found));
      const worker = registration.installing;
      await new Promise((changed) => worker?.addEventListener('statechange', changed));
      return worker?.state;
    });
    expect(await refused).toBe('redundant');
    await page.reload();
    expect(await versionOf(page)).toBe(old);
  });

  await test.step('a whole one is announced, and only what has changed is fetched', async () => {
    host.meddle = () => undefined;
    host.requests.length = 0;
    await expect(notice(page)).toBeVisible({ timeout: 45_000 });
    expect(host.requests.filter((path) => /\.(otf|wasm)$/.test(path))).toEqual([]);
    await expectAccessible(page);
  });

  await test.step('a tab that puts it off still gets its own files, which the host no longer has', async () => {
    const newer = await context.newPage();
    await becomeReady(newer);
    expect(await versionOf(newer)).not.toBe(old);
    await expect(notice(newer)).toBeHidden();
    await newer.close();
    await button(page, 'あとで').click();
    await expect(notice(page)).toBeHidden();
    await tab(page, '試合する').click();
    await expect(page.locator('.match-stage[aria-busy="false"]')).toBeVisible();
    await tab(page, '作戦を作る').click();
    await rename(page, '決勝用・改');
    expect(await versionOf(page)).toBe(old);
  });

  await test.step('taking it keeps the work, and frees the old files of this site alone', async () => {
    host.reachable = false;
    await context.setOffline(true);
    await page.goto('./#/help/offline');
    await Promise.all([page.waitForEvent('load'), button(page, 'いま更新する').click()]);
    const now = await versionOf(page);
    expect(now).not.toBe(old);
    await tab(page, '作戦を作る').click();
    await expect(nameField(page)).toHaveValue('決勝用・改');
    await expect
      .poll(() => cachesOf(page))
      .toEqual([cachesBefore[1], cachesBefore[0]?.replace(`${old}`, `${now}`)]);
    await becomeReady(page, './juniors/');
    expect(await versionOf(page)).toBe(old);
  });
});

test.describe('served from this computer', () => {
  test.use({ hostname: '127.0.0.1' });

  test('deleted files are fetched again, and the stored page gives way to a running server', async ({
    page,
    host,
  }) => {
    await becomeReady(page);
    const stored = () => page.evaluate(async () => Boolean(await caches.match('index.html')));
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await reconnect(page);
    await expect.poll(stored).toBe(true);

    host.meddle = (path) =>
      path.endsWith('index.html') ? '<link rel="icon" href="data:,"><h1>Other</h1>' : undefined;
    await page.reload();
    await expect(page.getByRole('heading')).toHaveText('Other');
    host.reachable = false;
    await page.reload();
    await expect(page.getByRole('heading', { name: 'インストールとオフライン' })).toBeVisible();
  });
});

base(
  'lasting storage is asked for on leaving a screen with work of one’s own, and not before',
  async ({ page }) => {
    let asked = 0;
    await page.exposeFunction('persist', () => ++asked > 0);
    await page.addInitScript('navigator.storage.persist = () => persist()');
    await page.goto('./#/help');
    await tab(page, '作戦を作る').click();
    await rename(page, '決勝用');
    expect(asked).toBe(0);
    await page.goto('./#/help/offline');
    await expect(page.getByText('空きが減っても Sakusen のデータを消しません')).toBeVisible();
    expect(asked).toBe(1);
  },
);
