import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { DATABASES, KEYS } from '../src/base/storage/inventory';
import { downloaded, expect } from './fixtures';

type Upload = string | { name: string; mimeType: string; buffer: Buffer };

/** The path of a frozen sample. */
export const sample = (name: string) =>
  fileURLToPath(new URL(`../../tests/frozen/samples/${name}`, import.meta.url));

export const upload = (name: string, contents: string | Buffer): Upload => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(contents),
});

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const pickGame = (page: Page, game: string) =>
  page.getByRole('combobox', { name: 'ゲーム', exact: true }).selectOption(game);

export async function type(page: Page, name: string, text: string): Promise<void> {
  await field(page, name).fill(text);
  await field(page, name).press('Enter');
}

/** Answers the file dialog that a button opens. */
export async function give(page: Page, name: string, file: Upload): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(file);
}

/** The Backup dialog, as a user handles it. */
export class Backups {
  constructor(private readonly page: Page) {}

  get dialog() {
    return this.page.getByRole('dialog', { name: 'バックアップ' });
  }

  async open(): Promise<this> {
    await this.page.getByRole('banner').getByRole('button', { name: 'バックアップ' }).click();
    return this;
  }

  save() {
    return downloaded(this.page, () => button(this.page, 'バックアップを保存').click());
  }

  restore(file: Upload): Promise<void> {
    return give(this.page, 'バックアップから復元', file);
  }
}

/** Fails on any store or key of the page's origin that the inventory lacks. */
export async function expectInventoried(page: Page): Promise<void> {
  const { stores, keys } = await page.evaluate(async () => {
    const stores: [string, string][] = [];
    for (const { name = '' } of await indexedDB.databases()) {
      const opening = indexedDB.open(name);
      await new Promise((opened) => opening.addEventListener('success', opened));
      for (const store of opening.result.objectStoreNames) stores.push([name, store]);
      opening.result.close();
    }
    return { stores, keys: [localStorage, sessionStorage].flatMap(Object.keys) };
  });
  expect(stores.filter(([database, store]) => !DATABASES[database]?.[store])).toEqual([]);
  expect(keys.filter((key) => !isListedKey(key))).toEqual([]);
}

/** Lets the page's next write begin, and keeps its transaction from ever ending. */
export async function stallWrites(page: Page): Promise<void> {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...written) {
      const keepBusy = () => this.count().addEventListener('success', keepBusy);
      keepBusy();
      document.body.dataset.stalled = '';
      return put.apply(this, written);
    };
  });
}

/** Puts `value` into storage behind the app's back, under `key` or else in place of the first record. */
export async function plant(
  page: Page,
  place: [database: string, store: string, key?: string],
  value: unknown,
) {
  await page.evaluate(
    async ([[database, name, key], value]) => {
      const opening = indexedDB.open(database);
      await new Promise((opened) => opening.addEventListener('success', opened));
      const store = opening.result.transaction(name, 'readwrite').objectStore(name);
      const keys = store.getAllKeys();
      keys.onsuccess = () => store.put(value, key ?? keys.result[0]);
      await new Promise((done) => store.transaction.addEventListener('complete', done));
      opening.result.close();
    },
    [place, value] as const,
  );
}

/** Leaves the page's origin no room, and gives the way to undo that. */
export async function fillStorage(page: Page): Promise<() => Promise<unknown>> {
  const browser = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  return () => browser.send('Storage.overrideQuotaForOrigin', { origin });
}

function isListedKey(key: string): boolean {
  return Object.keys(KEYS).some((it) =>
    it.endsWith('.') ? key.startsWith(`sakusen.${it}`) : key === `sakusen.${it}`,
  );
}
