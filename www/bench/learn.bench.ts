import { readFileSync } from 'node:fs';
import { type Browser, test } from '@playwright/test';
import { Learning } from '../e2e/learning';

const PLANS = [
  ...['alphazero', 'n-tuple', 'lines', 'policy'].map((learner) => ({ game: 'connect-four', learner })),
  { game: 'tic-tac-toe', learner: 'alphazero' },
];

/** The process of the page and its workers: its CPU time, and the most that it has had in memory. */
async function busiest(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  const { id, cpuTime } = renderers.reduce((most, each) => (each.cpuTime > most.cpuTime ? each : most));
  const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
  return { cpuTime, megabytes: Math.round((kibibytes * 1024) / 1e6) };
}

for (const plan of PLANS) {
  test(`the default training of ${plan.learner} in ${plan.game}`, async ({ page, browser }) => {
    test.skip(process.platform !== 'linux', 'it reads memory from /proc');
    test.setTimeout(1_800_000);
    // Times the worker's jobs by name, as the page hands them over and hears back.
    await page.addInitScript(() => {
      const spent: Record<string, number> = {};
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (
        this: Worker,
        ...args: [{ argumentList?: { value: unknown }[] }]
      ) {
        const [name, from] = [String(args[0].argumentList?.[0]?.value), performance.now()];
        const count = () => Object.assign(spent, { [name]: (spent[name] ?? 0) + performance.now() - from });
        this.addEventListener('message', count, { once: true });
        post.apply(this, args);
      };
      Object.assign(window, { spent });
    });
    await page.goto('./#/learn');
    await page.getByRole('button', { name: '四目並べで学習する' }).waitFor();
    const before = await busiest(browser);
    const from = performance.now();
    const learning = await new Learning(page).start(plan);
    await learning.finished(1_700_000);
    const seconds = (performance.now() - from) / 1000;
    const after = await busiest(browser);
    const spent = await page.evaluate(() => (window as unknown as { spent: Record<string, number> }).spent);
    const share = (name: string) => `${Math.round((spent[name] ?? 0) / 10 / seconds)}%`;
    console.log(plan, {
      games: await learning.games(),
      seconds: seconds.toFixed(0),
      cpuSeconds: (after.cpuTime - before.cpuTime).toFixed(0),
      megabytesBefore: before.megabytes,
      peakMegabytes: after.megabytes,
      points: (await page.locator('.learn-curve polyline').first().getAttribute('points'))?.split(' ').length,
      training: share('trainOn'),
      measuring: share('measureOn'),
      checkpoints: share('trainingFiles'),
    });
    await page.screenshot({ path: test.info().outputPath('finished.png') });
  });
}
