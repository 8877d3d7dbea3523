import { signed } from '../src/base/i18n/figures';
import { sakusen } from './cli';
import { Editor } from './editor';
import { downloaded, expect, expectAccessible, test } from './fixtures';

test('suggestions arrive by themselves as the CLI gives them, and are previewed, applied and undone', async ({
  page,
}) => {
  const editor = await new Editor(page).start();
  const { suggestions } = JSON.parse(sakusen('suggest', 'presets/01', '--json', '--lang', 'ja'));
  const [card, [best]] = [page.getByRole('region', { name: 'おすすめの変更' }), suggestions];
  const exported = async () =>
    JSON.parse((await downloaded(page, () => editor.button('書き出す').click())).bytes.toString()).blocks;
  await expect(card.locator('.suggestion-text')).toHaveText(
    suggestions.map(({ text }: { text: string }) => text),
  );
  await expect(card.locator('.suggestion-gain').first()).toHaveText(signed(best.gain));
  await expectAccessible(page);
  const before = await exported();

  const marked = page.locator('.is-coming, .is-going');
  await card.getByRole('listitem').first().hover();
  await expect(marked).toHaveCount(1);
  await expect(page.locator('.build-status')).toHaveAttribute('data-status', 'untouched');
  expect(await exported()).toEqual(before);
  await expect(marked).toHaveCount(0);

  await editor.button('入れる').first().click();
  expect(await exported()).toEqual(best.strategy.blocks);
  await page.locator('.build-travel').getByRole('button', { name: '元に戻す' }).click();
  expect(await exported()).toEqual(before);

  for (const [button, winner] of [
    ['前の試合', '青'],
    ['後の試合', '赤'],
  ] as const) {
    await editor.button(button).first().click();
    await expect(page.locator('.match-result')).toContainText(`${winner}の勝ち`);
    await page.getByRole('link', { name: '作戦を作る', exact: true }).click();
  }
});

test('blocks that remember are edited and replayed, and a plan that strands the robot is told so', async ({
  page,
}) => {
  const editor = await new Editor(page).start();
  const once = { times: 2, then: [{ do: 'set_die' }] };
  const blocks = [{ do: 'declare' }, { in_order: [once, { do: 'refill_sakura' }] }, { do: 'place' }];
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    JSON.stringify({ format: 'sakusen-strategy', version: 1, game: 'robocon', blocks }),
  );
  await expect(editor.blocks('strategy_in_order')).toHaveCount(1);
  await editor.blocks('do_robocon_refill_sakura').getByText('本まで補充する').click({ button: 'right' });
  await page.getByRole('menuitem', { name: '「やりきる」を付ける' }).click();
  await expect(editor.blocks('do_robocon_refill_sakura')).toContainText('（やりきる）');

  const problems = page.getByRole('region', { name: '問題' });
  await expect(problems).toContainText('桜を補充せずに、ロボットが平均');
  await expect(page.locator('.suggestions li').first()).toContainText('止まったままを直す');

  await editor.button('この作戦で試合する').click();
  await expect(page.locator('.match-chain').first()).toHaveText(
    /^順番に（いま 1 番目） → 2 回まで（2 回のうち 0 回）/,
  );
  await page.getByRole('slider').fill('10000');
  await expect(page.locator('.match-chain').first()).toHaveText('桜を 6 本まで補充する（やりきる）');
});
