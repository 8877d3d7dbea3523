import { sakusen } from './cli';
import { expect, expectAccessible, PHONE, test } from './fixtures';
import { Viewer } from './viewer';

const duel = (...args: string[]) => JSON.parse(sakusen('duel-json', ...args, '--json'));

test('a match is played, and moved through by keys and by its scrubber', async ({ page }) => {
  const viewer = await new Viewer(page).start();

  await test.step('keys drive the replay, except while the user types', async () => {
    await page.keyboard.press('l');
    expect(await viewer.ms()).toBe(5000);
    await viewer.seed.press('Home');
    expect(await viewer.ms()).toBe(5000);
    await viewer.seed.blur();
    await page.keyboard.press('-');
    await expect(viewer.select('再生の速さ')).toHaveValue('2');
    await page.keyboard.press('Space');
    await expect(viewer.button('一時停止')).toBeVisible();
    await page.keyboard.press('Space');
    await page.keyboard.press('+');
  });

  await test.step('a match plays to the score and the hash of the command line', async () => {
    const { score, hash, end_ms } = duel('presets/01', 'presets/03', '--seed', '7');

    await viewer.setSeed(7);
    await expect(viewer.hash).toHaveText(hash);
    await expect(viewer.scores).toHaveText(['0', '0']);

    await viewer.button('再生').click();
    await expect.poll(() => viewer.ms()).toBeGreaterThan(500);
    await viewer.button('一時停止').click();
    expect(await viewer.ms()).toBe(await viewer.ms());

    await viewer.scrubber.fill(String(end_ms - 2000));
    await viewer.button('再生').click();
    await expect(page.locator('.match-result')).toHaveAttribute('data-over', 'true');
    await expect(viewer.scores).toHaveText(score.map(String));
    await expect(viewer.button('再生')).toBeVisible();
  });

  await test.step('dragging the scrubber either way shows the same moment the same', async () => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await viewer.scrubber.boundingBox()) ?? {};
    const dragTo = async (fraction: number) => {
      await page.mouse.move(x + width * fraction, y + height / 2, { steps: 4 });
      return {
        ms: await viewer.ms(),
        picture: await viewer.picture(),
        scores: await viewer.scores.allTextContents(),
      };
    };
    await dragTo(0.1);
    await page.mouse.down();
    const [early, late, earlyAgain] = [await dragTo(0.3), await dragTo(0.9), await dragTo(0.3)];
    expect(late.ms).toBeGreaterThan(early.ms * 2);
    expect(late.picture).not.toBe(early.picture);
    expect(late.scores).not.toEqual(early.scores);
    expect(earlyAgain).toEqual(early);
    await page.mouse.up();
  });

  await test.step('a count under the field says what it is when it is pointed at', async () => {
    const canvas = page.locator('.match-field canvas');
    const { width = 0, height = 0 } = (await canvas.boundingBox()) ?? {};
    await canvas.hover({ position: { x: width * 0.31, y: height * 0.96 } });
    await expect(page.getByRole('tooltip')).toContainText('除去した相手の桜');
  });

  await test.step('the field, the score, the controls and the decision fit a small laptop', async () => {
    await viewer.scrubber.fill('30000');
    for (const part of ['field canvas', 'score', 'transport', 'decisions', 'details']) {
      await expect(page.locator(`.match-${part}`)).toBeInViewport({ ratio: 0.99 });
    }
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await expectAccessible(page);
    }
  });
});

test('decisions and the log lead to their moments', async ({ page }) => {
  const viewer = await new Viewer(page).start();

  await test.step('stepping stops at each decision, where the blocks say what was chosen and why', async () => {
    await viewer.playFile('青', 'じっと', []);
    await viewer.playFile('赤', '待ち', [
      { do: 'declare' },
      { if: ['elapsed', '<', 3], then: [{ do: 'wait', seconds: 3 }] },
      { if: ['elapsed', '<', 10], then: [{ do: 'wait', seconds: 7 }] },
    ]);
    const block = (path: string) => page.locator(`.match-blocks [data-path="${path}"]`);
    await expect(block('blocks[1].then[0]')).toHaveAttribute('data-state', 'chosen');

    await viewer.button('次の判断').click();
    expect(await viewer.ms()).toBe(3000);
    await expect(block('blocks[0]')).toContainText(/満開.*ない/);
    await expect(block('blocks[1]')).toContainText('当てはまらない');
    await expect(block('blocks[2]')).toHaveAttribute('data-state', 'entered');
    await expect(page.locator('.match-chain').first()).toHaveText(/もし 経過時間 < 10.* → 7 秒/);

    await page.keyboard.press('ArrowRight');
    expect(await viewer.ms()).toBe(10_000);
    await page.keyboard.press('ArrowLeft');
    expect(await viewer.ms()).toBe(3000);
    await page.keyboard.press('b');
    await expect(block('blocks[0]')).toHaveCount(0);
  });

  await test.step('a log of 10,000 rows keeps few in the page, and a row leads to its time', async () => {
    // A die that never shows a six, turned ten times a second for ten minutes.
    const robot = { variation: 0, seconds: { die: 0.1 }, chance: { die: 0 } };
    await viewer.playFile('赤', '待つ', [{ do: 'wait', seconds: 10 }]);
    await viewer.playFile('青', '回す', [{ do: 'set_die' }], { robot });
    const rules = { format: 'sakusen-rules', version: 1, match_seconds: 600 };
    await page.goto('./#/team/rules');
    await viewer.button('ルールのファイルを開く').waitFor();
    await viewer.give('rules.json', rules, () => viewer.button('ルールのファイルを開く').click());
    await expect(page.getByRole('textbox', { name: '試合時間' })).toHaveValue('600');
    await viewer.start();
    await expect(viewer.scrubber).toHaveAttribute('max', '600000');

    await viewer.button('最後へ').click();
    const last = viewer.logRows.last();
    await expect(last).toHaveAttribute('aria-selected', 'true');
    expect(Number(await last.getAttribute('aria-posinset'))).toBeGreaterThan(10_000);
    expect(await viewer.logRows.count()).toBeLessThan(40);

    await page
      .getByRole('listbox', { name: 'ログ' })
      .evaluate((log) => log.scrollTo(0, log.scrollHeight / 2));
    const row = viewer.logRows.filter({ hasText: /^30\d\.\d/ }).nth(8);
    const written = Number(await row.locator('span').first().textContent());
    await row.click();
    const ms = await viewer.ms();
    expect(Math.floor(ms / 100) / 10).toBe(written);
    // Each turn of blue's die is a decision and an event.
    for (let rows = 0; rows < 2; rows++) await page.keyboard.press('ArrowDown');
    expect(await viewer.ms()).toBe(ms + 100);
  });
});

test.describe('on a phone in the dark, in English', () => {
  test.use({ ...PHONE, deviceScaleFactor: 3, colorScheme: 'dark', locale: 'en-GB' });

  test('Match suits the screen', async ({ page }) => {
    const viewer = await new Viewer(page).start();

    await test.step('the field is sharp, nothing overflows, and a tap plays', async () => {
      const canvas = page.locator('.match-field canvas');
      const density = () =>
        canvas.evaluate((it: HTMLCanvasElement) => it.width / it.getBoundingClientRect().width);
      await expect.poll(density).toBeCloseTo(3, 1);
      expect(await page.locator('.match').evaluate((it) => it.scrollWidth)).toBeLessThanOrEqual(360);
      await expect(viewer.button('Play')).toBeInViewport({ ratio: 0.9 });
      await expectAccessible(page);
      await viewer.button('Play').tap();
      await expect.poll(() => viewer.ms()).toBeGreaterThan(0);
    });

    await test.step('the setup takes two rows in either language', async () => {
      const rows = async () => {
        const [bar, row] = await Promise.all(
          ['.match-setup', '.match-lineup'].map((part) => page.locator(part).boundingBox()),
        );
        return Math.round((bar?.height ?? 0) / (row?.height ?? 1));
      };
      expect(await rows()).toBe(2);
      await viewer.button('日本語').tap();
      await expect(viewer.button('リンク')).toBeVisible();
      expect(await rows()).toBe(2);
    });
  });
});
