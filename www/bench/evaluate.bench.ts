import { readFileSync } from 'node:fs';
import { sakusen } from '../e2e/cli';
import { expect, test } from '../e2e/fixtures';
import * as core from '../src/generated/sakusen_web.js';
import { spread } from './figures';

const ROUNDS = 5;

function seconds(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The fastest of some rounds of each piece of work, which take turns so that all meet the same load. */
function fastest(...works: (() => unknown)[]): number[] {
  const rounds = Array.from({ length: ROUNDS }, () => works.map(seconds));
  return works.map((_, index) => Math.min(...rounds.map((round) => round[index] ?? 0)));
}

test('two threads against one', () => {
  const league = (threads: string) => () =>
    sakusen('league-json', 'presets', '--seeds', '400', '--json', '--threads', threads);
  const [one = 0, two = 0] = fastest(league('1'), league('2'));
  console.log(`one thread ${one.toFixed(2)} s, two ${two.toFixed(2)} s: ${(one / two).toFixed(2)} times`);
});

test('WebAssembly against native', () => {
  core.initSync({ module: readFileSync(new URL('../src/generated/sakusen_web_bg.wasm', import.meta.url)) });
  const presets = core.builtins().filter(({ id }) => id.startsWith('presets/'));
  const [strategy, ...opponents] = presets.map(({ document }) => document.file);
  const request = JSON.stringify({ candidates: [{ strategy }], opponents, seeds: { start: 0, end: 10_000 } });
  const csv = { native: '', wasm: '' };
  const [native = 0, wasm = 0] = fastest(
    () => {
      const options = ['--seeds', '10000', '--threads', '1', '--csv', '--lang', 'en'];
      csv.native = sakusen('explore', 'presets/01', 'presets', ...options);
    },
    () => {
      const evaluation = new core.Evaluation(request);
      const runner = new core.Runner('evaluation', request);
      for (let job = evaluation.take(); job; job = evaluation.take()) evaluation.handIn(runner.run(job, 40));
      csv.wasm = evaluation.csv('en');
    },
  );
  expect(csv.wasm).toBe(csv.native);
  console.log(
    `native ${native.toFixed(2)} s, wasm ${wasm.toFixed(2)} s: ${(wasm / native).toFixed(2)} times`,
  );
});

test('from the key that makes an edit to the frame with its win rate', async ({ page }) => {
  await page.goto('./');
  const live = page.locator('.live');
  await expect(live).toContainText('%');
  const field = page.locator('.blocklySvg .do_robocon_refill_sakura > .blocklyNumberField').first();
  const seeking = page.locator('.suggestions').getByRole('progressbar');
  const [alone, amid]: [number[], number[]] = [[], []];
  for (let edit = 0; edit < 40; edit += 1) {
    // None are sought for a strategy whose suggestions are known.
    if (edit % 2) await seeking.waitFor({ timeout: 1500 }).catch(() => {});
    await field.click();
    await page.keyboard.press('ControlOrMeta+a');
    const watch = await live.evaluateHandle((card) => ({
      delay: new Promise<number>((resolve) => {
        let pressed = 0;
        addEventListener('keydown', (event) => (pressed ||= event.timeStamp), { capture: true, once: true });
        const observer = new MutationObserver(() => {
          if (card.ariaBusy === 'true' || card.hasAttribute('data-stale')) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
        });
        observer.observe(card, { attributeFilter: ['aria-busy'] });
      }),
    }));
    const delays = (await seeking.isVisible()) ? amid : alone;
    await page.keyboard.type(`${1 + (edit % 5)}\n`);
    delays.push(await watch.evaluate(({ delay }) => delay));
    await page.waitForTimeout(300);
  }
  console.log(`live win rate: ${spread(alone)}; while suggestions are sought: ${spread(amid)}`);
});

test('the gaps between frames while the standard opponents are played on 10,000 seeds', async ({ page }) => {
  await page.goto('./#/evaluate');
  await page.getByRole('combobox', { name: '相手' }).selectOption('standard');
  const summary = page.locator('.evaluate-summary');
  await expect(summary).toHaveAttribute('aria-busy', 'false');
  await page.getByLabel('シードの数').fill('10000');
  await page.keyboard.press('Enter');
  const gaps = await summary.evaluate(async (card) => {
    const frames = [performance.now()];
    while (card.ariaBusy === 'true') {
      await new Promise(requestAnimationFrame);
      frames.push(performance.now());
    }
    return frames.slice(1).map((frame, index) => frame - (frames[index] ?? 0));
  });
  const [rows, total] = [
    await page.locator('.evaluate-rates tbody tr').count(),
    gaps.reduce((a, b) => a + b),
  ];
  console.log(`${rows} opponents in ${(total / 1000).toFixed(1)} s; between frames: ${spread(gaps)}`);
});
