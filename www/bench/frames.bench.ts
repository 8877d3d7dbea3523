import type { Browser, Page } from '@playwright/test';
import { expect, test } from '../e2e/fixtures';
import { Viewer } from '../e2e/viewer';
import { spread, steps } from './figures';

const GAMES = ['robocon', 'connect-four', 'tic-tac-toe', 'janken'];
const FRAMES = 180;
/** Scrubbing crosses the whole match in a second of a 60 Hz display. */
const FRAMES_A_SWEEP = 60;
const FRAME_MS = 1000 / 60;

/** `ts` is the wall clock, and `tts` the thread's CPU time, in µs. */
type TraceEvent = { name: string; ts: number; tts: number };

/** Runs in the page. Marks each frame in the trace, and gives their times and how many moments were shown. */
async function drive({ way, frames, sweep }: { way: string; frames: number; sweep: number }) {
  const slider = document.querySelector('.match-track input') as HTMLInputElement;
  const play = document.querySelector('.match-play') as HTMLElement;
  const shown = new Set<string | null | undefined>();
  const times: number[] = [];
  for (let frame = 0; frame <= frames; frame += 1) {
    times.push(await new Promise(requestAnimationFrame));
    console.timeStamp('frame');
    shown.add(way === 'drill' ? document.querySelector('.drill-status')?.innerHTML : slider.ariaValueText);
    // After the frame, where a user's input comes.
    setTimeout(() => {
      if (way === 'scrubbing') {
        slider.valueAsNumber = Number(slider.max) * Math.abs(((frame / sweep) % 2) - 1);
        slider.dispatchEvent(new Event('input', { bubbles: true }));
      } else if (way === 'drill') {
        // An order, or the next situation, twice a second.
        const buttons = document.querySelectorAll<HTMLElement>('.drill-orders :enabled, .drill-panel button');
        if (frame % 30 === 29) buttons[0]?.click();
      } else if (play.textContent === '再生') play.click();
    });
  }
  return { times, moments: shown.size };
}

async function measure(browser: Browser, page: Page, way: string): Promise<string> {
  const plan = { way, frames: FRAMES, sweep: FRAMES_A_SWEEP };
  // Tracing takes time of its own, so the frame rate comes from a pass without it.
  const { times, moments } = await page.evaluate(drive, plan);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.evaluate(drive, plan);
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  const marks = traceEvents.filter(({ name }) => name === 'TimeStamp').sort((a, b) => a.ts - b.ts);
  expect(marks).toHaveLength(FRAMES + 1);
  expect(moments).toBeGreaterThan(FRAMES / 10);
  const [cpu, gaps] = [steps(marks.map(({ tts }) => tts / 1000)), steps(times)];
  const [over, late] = [cpu.filter((ms) => ms > FRAME_MS), gaps.filter((ms) => ms > 1.5 * FRAME_MS)];
  return `
  main thread's CPU a frame: ${spread(cpu, 1)}; ${over.length} of ${FRAMES} over ${FRAME_MS.toFixed(1)} ms
  frames a second: ${((1000 * FRAMES) / gaps.reduce((sum, ms) => sum + ms)).toFixed(1)}; ${late.length} late`;
}

for (const game of GAMES) {
  test(`frames of ${game}`, async ({ browser, page }) => {
    await page.goto('./#/match');
    const viewer = new Viewer(page);
    await viewer.select('ゲーム').selectOption(game);
    await viewer.ready();
    console.log(`${game}, replay:`, await measure(browser, page, 'replay'));
    await viewer.scrubber.click();
    console.log(`${game}, scrubbing:`, await measure(browser, page, 'scrubbing'));
  });
}

for (const drill of ['1 試合を通して', 'とっさの判断']) {
  test(`frames of the drill ${drill}`, async ({ browser, page }) => {
    await page.goto('./#/match/drill');
    await page.getByRole('region', { name: drill }).getByRole('button').click();
    await page.getByRole('button', { name: 'はじめる' }).click();
    await page.locator('.drill-orders').waitFor();
    console.log(`${drill}:`, await measure(browser, page, 'drill'));
  });
}
