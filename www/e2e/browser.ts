import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
const ON_MAC = ['Chromium', 'Google Chrome', 'Microsoft Edge'];

/** Every place where the program `name` may be. */
export function onPath(name: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

/** `SAKUSEN_BROWSER`, else an installed Chromium, Chrome or Edge, else where Playwright keeps its own. */
export function findBrowser(): string {
  const { SAKUSEN_BROWSER, PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsRoots = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  const candidates = [
    ...ON_PATH.flatMap(onPath),
    ...ON_WINDOWS.flatMap((path) => windowsRoots.flatMap((root) => (root ? [join(root, path)] : []))),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
  ];
  return SAKUSEN_BROWSER || (candidates.find((path) => existsSync(path)) ?? chromium.executablePath());
}

/** Prefers Chromium's headless shell, which has the same engine but builds no window for each test. */
export function findQuickBrowser(): string {
  const shell = onPath('chromium-headless-shell').find((path) => existsSync(path));
  return process.env.SAKUSEN_BROWSER || (shell ?? findBrowser());
}
