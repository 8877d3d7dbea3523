import type { Page } from '@playwright/test';
import { downloaded, expect, expectAccessible, PHONE, test } from './fixtures';

const retry = { do: 'retry' };
const ask = (lead: number, yes: object[], no: object[]) => ({
  if: ['lead', '>=', lead],
  then: yes,
  else: no,
});
const bushy = (depth: number): object[] =>
  depth === 0 ? [retry, { do: 'remove' }] : [ask(depth, bushy(depth - 1), bushy(depth - 1))];
const chain = (depth: number): object[] => (depth === 0 ? [retry] : [ask(depth, [retry], chain(depth - 1))]);

test.beforeEach(({ page }) => page.goto('./'));

async function showTree(page: Page, shape: string, blocks: object[]) {
  const file = { format: 'sakusen-strategy', version: 1, game: 'robocon', name: `<b>${shape}</b>`, blocks };
  await expect(page.getByRole('textbox', { name: '作戦の名前' })).toBeVisible();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, JSON.stringify(file));
  await expect(page.getByRole('textbox', { name: '作戦の名前' })).toHaveValue(file.name);
  const details = page.getByRole('button', { name: '問題・メモ' });
  if (await details.isVisible()) await details.click();
  await page.getByRole('button', { name: 'カードと決定木' }).click();
  await page.getByRole('button', { name: '決定木', exact: true }).click();
  return page.getByRole('dialog', { name: file.name });
}

const SAMPLE = [
  { do: 'declare' },
  { if: ['me.at_sakura', '>=', 1], then: [{ do: 'refill_sakura', up_to: 4 }] },
  { if: ['foe.placing', '<', 1], then: [{ do: 'throw_herbicide' }] },
  { if: ['foe.placing', '>=', 1], then: bushy(2) },
  { do: 'wait_at_next_zone' },
];

test('a strategy reads as questions, combinations and a fallback', async ({ page }) => {
  const dialog = await showTree(page, 'sample', SAMPLE);
  await expect(dialog.locator('.tree-name')).toHaveText('補充場所では続けて取る数を変更');
  await expect(dialog.locator('.tree-question').nth(1)).toHaveText('相手は桜を置いている最中？');
  await expect(dialog.locator('.tree-part').last()).toHaveText(
    '何もできないとき次に置ける空きゾーンの前で待つ',
  );
  await expectAccessible(page);
});

test('a small, a bushy or a deep tree prints on one page, with nothing cut off', async ({ page }) => {
  for (const [shape, blocks] of Object.entries({ small: SAMPLE, bushy: bushy(5), deep: chain(25) })) {
    const leaves = await (await showTree(page, shape, blocks)).locator('.tree-action').count();
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    const inside = await page.locator('.tree-card').evaluate((card) => {
      const { right, bottom } = card.getBoundingClientRect();
      const boxes = [...card.querySelectorAll('.tree-action')].map((leaf) => leaf.getBoundingClientRect());
      return boxes.filter((box) => box.width > 0 && box.right <= right + 1 && box.bottom <= bottom + 1)
        .length;
    });
    expect(inside).toBe(leaves);
    for (const format of ['A4', 'Letter']) {
      expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
    }
    await expect(page.locator('.tree-card')).toHaveCount(0);
    await page.keyboard.press('Escape');
  }
});

test('the driver’s card prints on one page, and saves as a picture', async ({ page }) => {
  await page.getByRole('button', { name: 'カードと決定木' }).click();
  await expect(page.locator('.driver-card li b')).toContainText(['サイコロを 6 にする', '桜を 6 本取る']);
  await expect(page.locator('.driver-card [data-weeds="true"]').first()).toContainText('雑草が倒れた');
  await expectAccessible(page);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  const [sheet, paper] = await Promise.all(
    ['.tree-card small', '.tree-card'].map((it) =>
      page.locator(it).evaluate((box) => box.getBoundingClientRect().bottom),
    ),
  );
  expect(sheet).toBeLessThanOrEqual(paper ?? 0);
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  const { name, bytes } = await downloaded(page, () =>
    page.getByRole('button', { name: '画像で保存' }).click(),
  );
  // A PNG's width and height.
  expect([name, bytes.readUInt32BE(16), bytes.readUInt32BE(20) > 1000]).toEqual(['飛び最速.png', 1080, true]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tree of three levels needs no scrolling sideways', async ({ page }) => {
    const tree = (await showTree(page, 'sample', SAMPLE)).locator('.tree');
    expect(await tree.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  });
});
