import { sakusen } from './cli';
import { expect, expectAccessible, test } from './fixtures';
import { Viewer } from './viewer';

const nameOf = (id: string): string => JSON.parse(sakusen('show', id, '--json')).name.ja;

test('a tournament of each small game opens the replay that the CLI has of its game', async ({
  page,
}, info) => {
  for (const game of ['connect-four', 'tic-tac-toe', 'janken']) {
    const [viewer, entrants] = [new Viewer(page), ['01', '02', '03'].map((id) => `${game}/${id}`)];
    const folder = info.outputPath(game);
    sakusen('tournament', ...entrants, '--rounds', '1', '-o', folder);
    const { hash } = JSON.parse(sakusen('duel-json', '--tournament', folder, '--game', '4', '--json'));

    await page.goto('./#/tournament');
    await viewer.select('ゲーム').selectOption(game);
    await viewer.button('見本なし').click();
    const presets = page.getByRole('group', { name: '見本', exact: true });
    for (const id of entrants) await presets.getByRole('checkbox', { name: nameOf(id), exact: true }).check();
    await page.getByRole('textbox', { name: '周回数' }).fill('1');
    await viewer.button('大会を始める').click();
    await expect(page.getByText('6 試合 · シード')).toBeVisible();
    await viewer.button('すべての試合').click();
    await viewer.button('第 4 試合を再生').click();
    await expect(viewer.hash).toHaveText(hash);
  }
});

test('an outside engine’s games open from the CLI’s links, as they were played', async ({
  page,
  baseURL,
}, info) => {
  const program = process.env.SAKUSEN_BIN ? `"${process.env.SAKUSEN_BIN}"` : 'cargo run --quiet --';
  const [viewer, folder] = [new Viewer(page), info.outputPath('saved')];
  const open = async (game: number) => {
    const which = ['--tournament', folder, '--game', String(game)];
    const { link, hash } = JSON.parse(sakusen('duel-json', ...which, `--link=${baseURL}`, '--json'));
    await viewer.start(link);
    await expect(viewer.hash).toHaveText(hash);
    await viewer.scrubber.press('End');
  };
  const { list } = JSON.parse(
    sakusen(
      ...['tournament', '--game', 'tic-tac-toe', 'tic-tac-toe/random', '--rounds', '1', '-o', folder],
      ...['--engine', `${program} engine tic-tac-toe`, '--engine', `${program} --version`],
      ...['--ready-time', '60', '--time-margin', '60', '--list', '--json'],
    ),
  );
  const numberOf = (players: string) =>
    1 + list.findIndex((game: { fixture: { players: number[] } }) => game.fixture.players.join() === players);

  await open(numberOf('0,1'));
  await expect(page.locator('.match-result')).toContainText('赤の勝ち（青が途中で終了しました）');
  await open(numberOf('2,0'));
  await expect(page.locator('.match-names')).toContainText('engine tic-tac-toe');
  await expect(viewer.seed).toBeHidden();
  await expectAccessible(page);
  const hash = await viewer.hash.innerText();
  const link = await viewer.link();
  await viewer.button('自分の試合に戻る').click();
  await expect(viewer.seed).toBeVisible();
  await viewer.start(link);
  await expect(viewer.hash).toHaveText(hash);
});
