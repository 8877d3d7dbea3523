import { deflateSync, inflateSync } from 'node:zlib';
import { expect, expectAccessible, test } from './fixtures';
import { Viewer } from './viewer';

/** The link as a later version of the simulation would have made it. */
function fromLaterModel(link: string, changes: object): string {
  return link.replace(/link=1\.(\d+)\.([\w-]+)\.\d+/, (_, model: string, body: string) => {
    const contents = JSON.parse(inflateSync(Buffer.from(body, 'base64url')).toString());
    const changed = deflateSync(JSON.stringify({ ...contents, ...changes })).toString('base64url');
    return `link=1.${Number(model) + 1}.${changed}.${changed.length}`;
  });
}

test("a link opens the same match at the same moment, beside the receiver's own", async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const viewer = await new Viewer(page).start();
  const ownHash = (await viewer.hash.textContent()) ?? '';
  const name = '<img src=x onerror=alert(1)>';
  await viewer.playFile('青', name, [{ do: 'place' }, { do: 'refill_sakura' }]);
  await viewer.setSeed(12);
  await page.goto('./#/team/rules');
  await viewer.select('機体のばらつき').selectOption({ label: '±30%' });
  await viewer.start();
  await viewer.scrubber.fill('23456');
  const hash = (await viewer.hash.textContent()) ?? '';
  await viewer.button('リンク').click();
  await expectAccessible(page);
  await viewer.button('リンクをコピー').click();
  await expect(page.getByText('リンクをコピーしました')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  expect(link).toContain('/?openExternalBrowser=1#/match?link=');
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await page.goto('about:blank');
  await viewer.start(link);
  await expect(viewer.hash).toHaveText(hash);
  expect(await viewer.ms()).toBe(23_456);
  await expect(page.getByText('別の版')).toHaveCount(0);
  await expectAccessible(page);

  await viewer.button('作戦を保存').click();
  await page.getByRole('menuitem', { name: `青: ${name}` }).click();
  await viewer.button('自分の試合に戻る').click();
  await expect(viewer.hash).toHaveText(ownHash);
  await expect(page).toHaveURL(/#\/match$/);
  await expect(viewer.select('赤の作戦').getByRole('option', { name, exact: true })).toHaveCount(1);
});

test('a link that is not this version’s whole link says so', async ({ page }) => {
  const viewer = await new Viewer(page).start();

  await test.step('a link from another version warns, and says whether the match came out the same', async () => {
    const link = await viewer.link();
    const warning = page.getByRole('status').filter({ hasText: '別の版のシミュレーション' });
    await page.goto(fromLaterModel(link, {}));
    await expect(warning).toContainText('同じ結果になりました');
    await page.goto(fromLaterModel(link, { hash: '0000000000000000' }));
    await expect(warning).toContainText('見たものとは違います');
  });

  await test.step('a cut-off or damaged link says so and changes nothing', async () => {
    await viewer.button('自分の試合に戻る').click();
    const link = await viewer.link();
    await viewer.setSeed(5);
    for (const [broken, said] of [
      [link.slice(0, -40), '途中で切れています'],
      [link.slice(0, -60) + link.slice(-40), '壊れています'],
      [link.replace('#/match', '#/build').slice(0, -1), '途中で切れています'],
    ] as const) {
      await page.goto(broken);
      await expect(page.getByRole('dialog', { name: 'リンクを開けません' })).toContainText(said);
      await page.keyboard.press('Escape');
      await expect(page).not.toHaveURL(/link=/);
    }
    await viewer.start();
    await expect(viewer.seed).toHaveValue('5');
  });
});

test("a strategy's link from another version warns, and its strategy can be kept", async ({ page }) => {
  const strategy = { format: 'sakusen-strategy', version: 1, game: 'robocon', name: 'もらい物', blocks: [] };
  const body = deflateSync(JSON.stringify({ strategy })).toString('base64url');
  await page.goto(`./#/build?link=1.999.${body}.${body.length}`);
  await expect(page.getByRole('status').filter({ hasText: 'もらい物' })).toContainText('版 999');
  await page.getByRole('link', { name: '試合する' }).click();
  await page.getByRole('link', { name: '作戦を作る' }).click();
  await page.getByRole('button', { name: '自分の作戦に保存' }).click();
  const viewer = await new Viewer(page).start();
  await expect(viewer.select('青の作戦').getByRole('option', { name: 'もらい物', exact: true })).toHaveCount(
    1,
  );
});
