import { readFileSync } from 'node:fs';
import { sakusen } from './cli';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';
import { Learning, type Plan } from './learning';

/** The file that `sakusen train` writes. */
function trained(file: string, { game, learner, games, seed = 0 }: Plan, ...more: string[]): Buffer {
  sakusen(
    'train',
    game,
    '--learner',
    learner,
    '--games',
    `${games}`,
    '--seed',
    `${seed}`,
    '-o',
    file,
    ...more,
  );
  return readFileSync(file);
}

// The other two learners are held to the CLI below.
for (const plan of [
  { game: 'connect-four', learner: 'n-tuple', games: 150, seed: 5 },
  { game: 'tic-tac-toe', learner: 'alphazero', games: 40, seed: 5 },
]) {
  test(`${plan.learner} trains the bytes of the CLI`, async ({ page }, info) => {
    const learning = await new Learning(page).start(plan);
    await learning.finished();
    const { name, bytes } = await learning.exported('モデル');
    const file = info.outputPath(name);
    expect(bytes.equals(trained(file, plan))).toBe(true);

    await expect(page.locator('.learn-untrained')).toHaveCount(3);
    if (plan.learner !== 'alphazero') return;
    await expect(page.locator('.learn-cycles li').first()).toBeVisible();
    // The last point of each curve is what evaluate-player finds in as many games.
    const captions = await page.locator('.learn-curve figcaption').allTextContents();
    for (const [opponent, caption] of captions.entries()) {
      const [, wins = 0, draws = 0, losses = 0] =
        /(\d+) 勝 (\d+) 分 (\d+) 敗/.exec(caption)?.map(Number) ?? [];
      const { opponents } = JSON.parse(
        sakusen('evaluate-player', file, '--games', `${wins + draws + losses}`, '--json'),
      );
      expect(opponents[opponent]).toMatchObject({ wins, draws, losses });
    }
    await expectAccessible(page);
  });
}

test('policy trains the bytes of the CLI through another screen, a stop, a reload and a dead worker', async ({
  page,
}, info) => {
  const plan = { game: 'connect-four', learner: 'policy', games: 100_000_000, seed: 5 };
  const learning = await new Learning(page).start(plan);
  const passes = (games: number) =>
    expect.poll(() => learning.games(), { intervals: [50] }).toBeGreaterThan(games);
  await passes(0);
  await page.getByRole('link', { name: '大会', exact: true }).click();
  await page.goBack();
  await passes(await learning.games());
  await learning.button('止める').click();
  await expect(learning.status).toContainText('止まっています');
  const stopped = await learning.games();

  await page.reload();
  await expect(learning.status).toContainText('止まっています');
  expect(await learning.games()).toBe(stopped);
  const [worker] = await Promise.all([page.waitForEvent('worker'), learning.button('続ける').click()]);
  await passes(stopped);
  // It ends without an error event, as when the browser ends it.
  await worker.evaluate(() => {
    self.postMessage = () => self.close();
  });
  await expect(page.getByRole('alert')).toContainText('計算が途中で止まりました');

  await learning.button('続ける').click();
  await passes(stopped);
  await learning.button('止める').click();
  await expect(learning.status).toContainText('止まっています');
  const { name, bytes } = await learning.exported('モデル');
  expect(bytes.equals(trained(info.outputPath(name), { ...plan, games: await learning.games() }))).toBe(true);
});

test('a checkpoint of the CLI goes on past its planned games, to the checkpoint that the CLI reaches', async ({
  page,
}, info) => {
  const plan = { game: 'connect-four', learner: 'lines', games: 300, seed: 9 };
  const [file, checkpoint] = [info.outputPath('lines.csv'), info.outputPath('lines.checkpoint')];
  trained(file, plan, '--checkpoint', checkpoint);
  const learning = new Learning(page);
  await page.goto('./#/learn');
  await learning.button('三目並べで学習する').click();

  const cut = { name: 'cut.checkpoint', mimeType: '', buffer: readFileSync(checkpoint).subarray(0, 500) };
  await learning.open(cut);
  await expect(page.getByRole('dialog')).toContainText('壊れています');
  await page.keyboard.press('Escape');

  await learning.open(checkpoint);
  await expect(learning.status).toContainText('300 局 · シード 9');
  await learning.finished();
  await learning.fill('追加する対局', 400);
  // In one go, or it could end before the screen is left.
  await learning.button('もっと学習する').evaluate((button: HTMLElement) => {
    button.click();
    location.hash = '#/tournament';
  });
  await expect(page.getByText('学習が終わりました（ライン評価）')).toBeVisible({ timeout: 60_000 });
  await learning.button('見る').click();
  const { bytes } = await learning.exported('途中経過');
  trained(file, { ...plan, games: 700 }, '--checkpoint', checkpoint);
  expect(bytes.equals(readFileSync(checkpoint))).toBe(true);

  await learning.button('はじめから').click();
  await learning.button('消す').click();
  await expect(learning.button('学習する')).toBeVisible();
});

test('a model is renamed, exported, played against, put into a strategy and deleted', async ({
  page,
}, info) => {
  const file = info.outputPath('mine.csv');
  const bytes = trained(file, { game: 'connect-four', learner: 'lines', games: 300 });
  const learning = new Learning(page);
  await page.goto('./#/learn/models');
  await learning.button('四目並べで学習する').click();
  await learning.open(file);
  const row = page.getByRole('region', { name: '自分のモデル' }).getByRole('listitem');
  const choose = async (name: string) => {
    await row.getByRole('button', { name: 'の操作' }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  await choose('名前を変える');
  await learning.fill('新しい名前', '<b>一号');
  await expect(row).toContainText('<b>一号');
  expect((await downloaded(page, () => choose('書き出す'))).bytes.equals(bytes)).toBe(true);
  await expectAccessible(page);

  await row.getByRole('button', { name: '対局する' }).click();
  await page.locator('.match-spots button').first().click();
  await expect(page.locator('.match-log')).toContainText('4 手先まで読んだ');
  await page.goBack();
  await row.getByRole('button', { name: '作戦に入れる' }).click();
  await expect(page.locator('.blocklyDraggable', { hasText: '<b>一号' }).first()).toBeVisible();
  await page.goBack();
  await choose('削除する');
  await page.getByRole('dialog').getByRole('button', { name: '削除する' }).click();
  await expect(row).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a position is set up by touch, keys and text, and its lines add up', async ({ page }, info) => {
    const file = info.outputPath('mine.csv');
    trained(file, { game: 'connect-four', learner: 'lines', games: 500 });
    const learning = new Learning(page);
    await page.goto('./#/help');
    for (const tab of await page.locator('.shell-tabs a').all())
      await expect(tab).toBeInViewport({ ratio: 1 });
    await page.goto('./#/learn');
    await learning.button('四目並べで学習する').tap();
    await learning.open(file);
    await learning.button('考えを見る').first().tap();

    const typed = page.getByLabel('手順または xfen');
    await learning.fill('手順または xfen', '1212');
    await page.getByRole('group', { name: '盤' }).getByRole('button').first().tap();
    for (const key of ['7', 'Backspace', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await expect(typed).toHaveValue('a1 b1 a2 b2 a3 b3');
    await expect(page.locator('[data-cell=a4]')).toHaveText('勝');

    const adds = (await page.locator('.learn-adds').allTextContents()).map((it) =>
      Number(it.replace('−', '-')),
    );
    const total = adds.pop();
    expect([adds.length, adds.reduce((sum, it) => sum + it)]).toEqual([25, total]);
    const line = page.getByRole('button', { name: 'a1–a6' });
    await line.tap();
    await expect(page.locator('.learn-line-label')).toBeInViewport();
    await expect(page.locator('.learn-line-label')).toHaveText(await line.locator('.learn-adds').innerText());
    await expectAccessible(page);

    await learning.fill('手順または xfen', 'd 9');
    await expect(page.getByRole('alert')).toContainText('2 手目');
    await expect(page.locator('[data-owner].learn-cell')).toHaveCount(6);
  });
});
