import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { type Browser, type LaunchOptions, launch, type Page } from 'puppeteer-core';
import { findBrowser, onPath } from '../../e2e/browser';

const PATIENCE_MS = 60_000;

function findFirefox(): string {
  const { SAKUSEN_FIREFOX, PROGRAMFILES = '' } = process.env;
  const candidates = [
    ...['firefox-esr', 'firefox'].flatMap(onPath),
    join(PROGRAMFILES, 'Mozilla Firefox/firefox.exe'),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
  ];
  const found = SAKUSEN_FIREFOX || candidates.find((path) => existsSync(path));
  if (!found) throw new Error('Install Firefox, or set SAKUSEN_FIREFOX to its path.');
  return found;
}

/** Playwright drives only its own build of Firefox, so Puppeteer drives both browsers here. */
export const BROWSERS = {
  Chromium: (downloads: string): LaunchOptions => ({
    executablePath: findBrowser(),
    args: ['--accept-lang=ja', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    downloadBehavior: { policy: 'allow', downloadPath: downloads },
  }),
  Firefox: (downloads: string): LaunchOptions => ({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: {
      'intl.accept_languages': 'ja',
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
    },
  }),
};

/** A person at a fresh browser, in Japanese. */
export class User {
  /** What the page has thrown or logged as an error. */
  readonly faults: string[] = [];

  private constructor(
    readonly browser: Browser,
    readonly page: Page,
    private readonly downloads: string,
  ) {
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
  }

  static async at(options: (downloads: string) => LaunchOptions, downloads: string): Promise<User> {
    mkdirSync(downloads, { recursive: true });
    const defaultViewport = { width: 1280, height: 720 };
    const browser = await launch({ ...options(downloads), defaultViewport, timeout: PATIENCE_MS });
    return new User(browser, await browser.newPage(), downloads);
  }

  /** Clicks what matches `selector`, is visible and enabled, and has exactly these words as its text or label. */
  async press(words: string, selector = 'button, a', nth = 0): Promise<void> {
    const found = await this.page.waitForFunction(
      (words, selector, nth) =>
        [...document.querySelectorAll(selector)].filter(
          (it) =>
            [it.textContent.trim(), it.ariaLabel].includes(words) &&
            it.checkVisibility() &&
            !it.matches(':disabled'),
        )[nth],
      { polling: 50 },
      words,
      selector,
      nth,
    );
    await found.click();
  }

  /** The text or value of what matches `selector`, once it is there and matches `pattern`. */
  async read(selector: string, pattern = /./): Promise<string> {
    const found = await this.page.waitForFunction(
      (selector, pattern) =>
        [...document.querySelectorAll(selector)]
          .map((it) => (it instanceof HTMLInputElement ? it.value : it.textContent))
          .find((text) => new RegExp(pattern).test(text)),
      { polling: 50 },
      selector,
      pattern.source,
    );
    return (await found.jsonValue()) ?? '';
  }

  /** Presses a button, and gives the file that it downloads. */
  async save(words: string, extension: string) {
    await this.press(words);
    const find = () => {
      const names = readdirSync(this.downloads);
      const path = join(this.downloads, names.find((name) => name.endsWith(extension)) ?? 'none');
      const isBusy = names.some((name) => /\.(part|crdownload)$/.test(name));
      return !isBusy && statSync(path, { throwIfNoEntry: false })?.size ? path : '';
    };
    await expect.poll(find, { timeout: PATIENCE_MS, intervals: [50] }).not.toBe('');
    return { path: find(), bytes: readFileSync(find()) };
  }

  /** Follows an address within the app. */
  async go(fragment: string): Promise<void> {
    await this.page.evaluate((fragment) => location.assign(fragment), fragment);
  }

  /** Leaves the app, and opens `address` afresh. */
  async open(address: string): Promise<void> {
    await this.page.goto('about:blank');
    await this.page.goto(address);
  }
}
