import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const ON_PATH = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];
const ON_MAC = ['Chromium', 'Google Chrome', 'Microsoft Edge'];

/** `SAKUSEN_BROWSER`, else an installed Chromium, Chrome or Edge, else where Playwright keeps its own. */
export function findBrowser(): string {
  const { SAKUSEN_BROWSER, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsRoots = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  const candidates = [
    ...ON_PATH.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...ON_WINDOWS.flatMap((path) => windowsRoots.flatMap((root) => (root ? [join(root, path)] : []))),
    ...ON_MAC.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
  ];
  return SAKUSEN_BROWSER || (candidates.find((path) => existsSync(path)) ?? chromium.executablePath());
}
