import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { sakusen, withoutConditions } from '../../e2e/cli';
import { PACKAGES } from './packages';
import { BROWSERS, User } from './user';

const json = (...args: string[]) => JSON.parse(sakusen(...args, '--json'));

const SIGNATURE = readFileSync(
  new URL('../../../tests/cli/bench-signature.txt', import.meta.url),
  'utf8',
).trim();

test('the binary has the signature that the browsers are held to', () => {
  expect(json('bench').signature).toBe(SIGNATURE);
});

async function hashOnShow(user: User): Promise<string> {
  await user.press('ログ');
  return user.read('.match-hash code');
}

/** The first five minutes, then a GIF, a link and the signature. Each result is the command line's. */
async function mainJob(user: User, address: string, folder: string): Promise<void> {
  await user.open(address);
  await user.read('input', /^飛び最速$/);
  await user.read('[aria-label="いまの勝率"][aria-busy="false"]', /%/);
  // The first 6 is the die's; the second is how many sakura to take.
  await user.press('6', '.blocklySvg .blocklyNumberField', 1);
  await user.press('3');
  await user.read('.change');
  const strategy = await user.save('書き出す', '.json');

  await user.press('この作戦で試合する');
  const hash = await hashOnShow(user);
  expect(hash).toBe(json('duel-json', strategy.path, 'presets/03').hash);
  expect(hash).not.toBe(json('duel-json', 'presets/01', 'presets/03').hash);
  await user.press('リンク');
  const link = await user.read('dialog input', /link=/);
  await user.page.keyboard.press('Escape');

  await user.press('GIF に書き出す');
  await user.page.waitForSelector('.match-gif select');
  await user.page.select('.match-gif select', '5');
  const gif = await user.save('GIF を保存', '.gif');
  const [speed = '', size = ''] = await user.page.$$eval('.match-gif select', (all) =>
    all.slice(1).map((it) => it.value),
  );
  const options = ['--seconds', '5', '--speed', speed, '--size', size, '--lang', 'ja'];
  sakusen('gif', strategy.path, 'presets/03', '-o', `${folder}/cli.gif`, ...options);
  expect(gif.bytes.equals(readFileSync(`${folder}/cli.gif`))).toBe(true);
  await user.page.keyboard.press('Escape');
  await user.press('再生');
  await user.read('[data-state="chosen"]', /桜を 3 本まで補充する/);

  await user.go('#/evaluate');
  await user.read('.evaluate-verdict');
  const table = await user.save('評価を CSV に書き出す', '.csv');
  expect(withoutConditions(table.bytes)).toBe(
    sakusen('explore', strategy.path, 'rivals/unseen', '--seeds', '40', '--csv', '--lang', 'ja'),
  );

  await user.go('#/help/offline');
  await user.press('確認コードを計算する');
  const signature = await user.read('output code');
  expect(signature).toBe(SIGNATURE);
  console.log(`hash ${hash}, signature ${signature}: ${test.info().title}`);

  await user.read('.notice', /準備ができています|ネットワークはいりません/);
  await user.open(link);
  expect(await hashOnShow(user)).toBe(hash);
}

/** The edit has been kept, and the designs and a shipped model are there. */
async function comeBack(user: User, address: string): Promise<void> {
  await user.open(address);
  await user.read('input', /^飛び最速・改$/);
  await user.go('#/trees/designs');
  await user.read('button.trees-row');
  const learned = json('duel-json', 'tic-tac-toe/alphazero', 'tic-tac-toe/random', `--link=${address}`);
  await user.open(learned.link);
  expect(await hashOnShow(user)).toBe(learned.hash);
}

/** CI has time for each package and each browser once. */
const IN_CI = ['site Firefox', 'file Chromium', 'binary Chromium'];

for (const [browser, options] of Object.entries(BROWSERS)) {
  for (const [name, start] of Object.entries(PACKAGES)) {
    const tag = IN_CI.includes(`${name} ${browser}`) ? [] : ['@more'];
    test(`the ${name} does the main job in ${browser}, and opens again with no server`, { tag }, async () => {
      const folder = test.info().outputDir;
      const running = await start(`${folder}/empty`);
      const user = await User.at(options, `${folder}/downloads`).catch((error) => {
        running.stop();
        throw error;
      });
      try {
        await mainJob(user, running.address, folder);
        expect(user.faults).toEqual([]);

        await running.stop();
        await comeBack(user, running.address);
      } catch (error) {
        await user.page.screenshot({ path: `${folder}/failure.png` });
        throw error;
      } finally {
        await user.browser.close();
        await running.stop();
      }
    });
  }
}
