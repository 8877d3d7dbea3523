import type { Page } from '@playwright/test';
import { Editor } from '../e2e/editor';
import { expect, test } from '../e2e/fixtures';
import { Viewer } from '../e2e/viewer';
import { memoryGauge } from './gauge';

const ROUNDS = Number(process.env.SAKUSEN_ROUNDS ?? 1000);
const READINGS = 4;

test.use({ serviceWorkers: 'block' });
test.setTimeout(3_600_000);

/** Prints the gauge after the first round, and after each quarter of them. */
async function repeat(read: () => Promise<object>, round: (number: number) => Promise<void>) {
  const table: Record<number, object> = {};
  for (let number = 1; number <= ROUNDS; number += 1) {
    await round(number);
    if (number === 1 || number % (ROUNDS / READINGS) === 0) table[number] = await read();
  }
  console.table(table);
}

/** Waits without a handle or a locator, which would count as the page's memory. */
async function until(page: Page, selector: string): Promise<void> {
  await page.evaluate(async (selector) => {
    do await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    while (!document.querySelector(selector));
  }, selector);
}

test('memory over a thousand edits, each with its win rate', async ({ page }) => {
  const read = await memoryGauge(page);
  const editor = await new Editor(page).start();
  await expect(page.locator('.live-rate').first()).toContainText('%');
  const field = editor.blocks('do_robocon_refill_sakura').locator('> .blocklyNumberField').first();
  const { x = 0, y = 0 } = (await field.boundingBox()) ?? {};
  let typed = 0;
  await repeat(read, async (number) => {
    // Undoing builds every block anew.
    if (number % 5 === 3) await page.keyboard.press('ControlOrMeta+z');
    else {
      typed = 1 + (number % 5);
      await page.mouse.click(x + 8, y + 8);
      await until(page, '.blocklyHtmlInput:focus');
      await page.keyboard.type(`${typed}\n`);
    }
    await until(page, '.build:has([data-status="saved"]) .live[aria-busy="false"]');
  });
  await expect(field).toHaveText(String(typed));
});

test('memory over a thousand replays, each of a new seed and seen at three moments', async ({ page }) => {
  const read = await memoryGauge(page);
  const viewer = await new Viewer(page).start();
  const hashes = new Set<string | undefined>();
  await repeat(read, async (seed) => {
    // Not typed, as the browser keeps a node for each of the last thousand things that it can undo.
    await page.evaluate((seed) => {
      const input = document.querySelector('.match-seed input') as HTMLInputElement;
      input.focus();
      input.value = String(seed);
      input.dispatchEvent(new Event('input', { bubbles: true }));
    }, 1000 + seed);
    await page.keyboard.press('Enter');
    await until(page, '.match-stage[aria-busy="false"]');
    const hash = await page.evaluate(async () => {
      const slider = document.querySelector('.match-track input') as HTMLInputElement;
      for (const share of [0.5, 1]) {
        slider.valueAsNumber = Number(slider.max) * share;
        slider.dispatchEvent(new Event('input', { bubbles: true }));
        await new Promise(requestAnimationFrame);
      }
      return document.querySelector('.match-hash code')?.textContent;
    });
    hashes.add(hash);
  });
  await expect(viewer.seed).toHaveValue(String(1000 + ROUNDS));
  expect(hashes.size).toBe(ROUNDS);
});
