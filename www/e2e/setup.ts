import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser';

/** On a machine with no browser to drive, fetches Playwright's own Chromium. */
export default function setUp(): void {
  if (existsSync(findBrowser())) return;
  const advice = 'Install Chromium, Chrome or Edge, or set SAKUSEN_BROWSER to the path of one.';
  if (process.env.SAKUSEN_BROWSER) throw new Error(`There is no browser at ${findBrowser()}. ${advice}`);
  try {
    execSync('npx playwright install --no-shell chromium', { stdio: 'inherit' });
  } catch (cause) {
    throw new Error(`No browser was found, and none could be downloaded. ${advice}`, { cause });
  }
}
