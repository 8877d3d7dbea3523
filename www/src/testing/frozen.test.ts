// What earlier versions of the app wrote still opens, and still means what it meant. Nothing writes to
// the samples; `docs/formats.md` says what to do when a test here fails.

import { expect, test, vi } from 'vitest';
import type { MatchRequest } from '../base/core';
import { nameOf } from '../base/i18n';
import { DATABASES } from '../base/storage/inventory';
import { frozenStorage, type Origin, openOrigin, sample, sampleText } from './origin';

vi.setConfig({ testTimeout: 120_000 });

const json = (name: string) => JSON.parse(sampleText(name));

function summaryOf({ core }: Origin, request: MatchRequest) {
  const replay = new core.Replay(request, core.recordMatch(request));
  const summary = replay.summary();
  replay.free();
  return summary;
}

/** The sample of browser storage and the sample backup both hold this. */
async function expectTheFrozenLibrary(app: Origin): Promise<void> {
  const { core, library, ownRobots, modelLibrary } = app;
  app.gameChoice.value = 'janken';
  const [draft, rocks] = library.entries.value;
  const [scissors] = library.trash.value;
  if (!draft || !rocks || !scissors) throw new Error('a strategy is missing');
  expect([nameOf(draft.file), draft.file.blocks]).toEqual(['書きかけ', [{ if: null, then: [] }]]);
  expect(rocks.file).toEqual(json('strategy-1.json'));
  const [first] = await library.earlier(rocks.id);
  const scoreOf = (red = rocks.file) =>
    summaryOf(app, { red, blue: scissors.file, seed: 0, settings: { rules: app.ours.value.rules } }).outcome
      .score;
  expect([scoreOf(), scoreOf(first?.file)]).toEqual([
    [3, 7],
    [10, 0],
  ]);
  expect(library.damaged.value).toEqual([{ from: 'strategies', key: 'broken', value: '{"name":"壊れ' }]);

  const players = app.databaseOf('janken');
  expect(await players.load()).toBe(sampleText('players.csv'));
  expect(players.content.value.players.map(({ rating }) => rating)).toEqual([2015, 2356.5]);
  expect(players.damaged.value).toEqual(['名簿のかけら']);
  expect(app.typedLog('janken').value).toBe(sampleText('games.csv'));

  const kept = await new app.Journal('janken').read();
  const tournament = new core.Tournament(JSON.stringify(kept?.request));
  tournament.takeUp(kept?.played ?? []);
  const { games, planned, ratings } = tournament.report();
  expect([games, planned, kept?.form?.ticked]).toEqual([2, 8, new Set([`own:${rocks.id}`, 'file:0'])]);
  expect(ratings.players[0]).toMatchObject({ name: 'チョキ', wins: 2, rating: 2000 + 16 + 15 });

  const search = await app.searches.read('janken/search');
  const findings = new core.Search(JSON.stringify(search?.request), search?.checkpoint).findings();
  expect(findings).toMatchObject({ search: 'tree', mean: 1, matches: 690 });

  const training = await app.trainings.read('connect-four/lines');
  const bytesOf = async (blob = new Blob()) => new Uint8Array(await blob.arrayBuffer());
  expect(core.Training.resume(await bytesOf(training?.checkpoint)).soFar()).toEqual(training?.progress);
  expect(new core.OpenedFile(await bytesOf(training?.model), true).cards()[0]?.id).toBe('e4f4ae7f4b5a9403');
  expect(training?.points.map((point) => point.games)).toEqual([32]);

  app.gameChoice.value = 'robocon';
  expect(ownRobots.entries.value.map(({ file }) => file)).toEqual([json('robot-1.json')]);

  app.gameChoice.value = 'connect-four';
  const [learned] = library.entries.value;
  const [id = ''] = core.modelsOf(learned?.file);
  expect([modelLibrary.find(id)?.name.ja, await modelLibrary.bytes(id)]).toEqual([
    '二行',
    sample('model-1-lines.model'),
  ]);
}

test('browser storage, with an edit that a killed tab left in the journal', async () => {
  const app = await openOrigin(frozenStorage());
  expect(nameOf(app.library.open.value.file, 'ja')).toBe('三回グー');
  await expectTheFrozenLibrary(app);
});

test('tournaments, searches and trainings from before they stated a version', async () => {
  const stored = frozenStorage();
  for (const name of ['sakusen-tournaments', 'sakusen-searches', 'sakusen-trainings'])
    for (const [, record] of Object.values(stored.databases[name] ?? {}).flat())
      delete Object(record).version;
  await expectTheFrozenLibrary(await openOrigin(stored));
});

test('a backup', async () => {
  const app = await openOrigin();
  const { made } = await app.restoreBackup(new Blob([sample('backup-1.sakusen')]));
  expect(made.toISOString()).toBe('2026-12-25T00:02:01.000Z');
  await expectTheFrozenLibrary(app);
});

test('a backup that this version makes of that storage', async () => {
  const { file } = await (await openOrigin(frozenStorage())).makeBackup();
  const app = await openOrigin();
  await app.restoreBackup(file);
  await expectTheFrozenLibrary(app);
});

test('every database has a sample', () => {
  const sampled = ['browser-1.json', 'browser-1-by-hand.json', 'browser-1-drills.json'].flatMap((name) =>
    Object.keys(frozenStorage(name).databases),
  );
  expect(new Set(sampled)).toEqual(new Set(Object.keys(DATABASES)));
});

test('a match played by hand and a tournament’s setup, in browser storage and in a backup', async () => {
  async function expectThem(app: Origin) {
    const matches = new app.HandPlayed('janken');
    await matches.load();
    // A person throws rock in the third round and the fourth, and hands back.
    expect(matches.entries.value.map(({ request }) => summaryOf(app, request).outcome.score)).toEqual([
      [4, 6],
    ]);
    expect(app.formOf('janken').changed()).toEqual({
      added: [{ key: 'file:a', file: json('strategy-1.json'), origin: '田中' }],
      ticked: ['file:a', 'janken/01'],
      seed: 7,
    });
  }
  await expectThem(await openOrigin(frozenStorage('browser-1-by-hand.json')));
  const app = await openOrigin();
  await app.restoreBackup(new Blob([sample('backup-1-by-hand.sakusen')]));
  await expectThem(app);
});

test('a drill and its situations to repeat, in browser storage and in a backup', async () => {
  async function expectIt({ loadDrills, drills, toRepeat, core }: Origin) {
    await loadDrills();
    expect(drills.value).toMatchObject([{ kind: 'quick', agreed: 7, asked: 10, lost_ms: 464 }]);
    const briefing = drills.value[0]?.repeat?.briefing;
    if (!briefing) throw new Error('the situations are missing');
    const situations = toRepeat(briefing);
    expect(situations.map(({ ms }) => ms)).toEqual([36_420, 0, 115_067]);
    const { strategy: red, settings } = briefing;
    for (const { rival: blue, seed } of situations) core.recordMatch({ red, blue, seed, settings });
  }
  await expectIt(await openOrigin(frozenStorage('browser-1-drills.json')));
  const app = await openOrigin();
  await app.restoreBackup(new Blob([sample('backup-1-drills.sakusen')]));
  await expectIt(app);
});

test('a link to a match that was driven against the clock', async () => {
  const app = await openOrigin();
  const { readMatchLink } = await import('../shared/links/link');
  const link = await readMatchLink(sampleText('links-1-clocked.txt').trim().split('link=')[1] ?? '');
  const { outcome, hash } = summaryOf(app, link.request);
  // The driver turns the die to 6, which is worth 20 points, and does no more.
  expect([link.request.takeover?.at_ms?.length, outcome.score[0], hash]).toEqual([1, 20, link.hash]);
});

test('a backup with robots for red and blue, and results of model 1 under held', async () => {
  const app = await openOrigin();
  await app.restoreBackup(new Blob([sample('backup-1-sides.sakusen')]));
  expect(app.ours.value).toMatchObject({
    robot: { name: '一号機', speed: 0.7 },
    their_robot: 'robots/rookie',
    rules: { removed_sakura: 'held' },
  });

  const { searcherOf } = await import('../shared/search/searcher');
  const [beat, tune] = [searcherOf('robocon', 'beat'), searcherOf('robocon', 'tune')];
  await Promise.all([beat.restored, tune.restored]);
  expect([beat.snapshot.value?.findings, tune.snapshot.value?.findings]).toMatchObject([
    { model: 1, mean: expect.closeTo(0.2, 3) },
    { model: 1, before: { mean: expect.closeTo(0.989, 3) } },
  ]);

  const tournaments = (await import('../screens/tournament/state')).tournamentsOf('robocon');
  await vi.waitFor(() => expect(tournaments.run.value?.report.value.games).toBe(56));
  expect([tournaments.run.value?.request.settings?.model, app.ours.value]).toEqual([
    1,
    expect.not.objectContaining({ model: 1 }),
  ]);
});

test('a stored team', async () => {
  const { team, ours } = await openOrigin(frozenStorage('browser-2-team.json'));
  expect(ours.value).toEqual({
    game: 'robocon',
    robot: 'robots/rookie',
    rivals: { others: 0, teams: [{ pace: 0.5 }] },
  });
  expect(team.value.options).toEqual([{ gain: 'removal', typed: '8' }]);
});

test('links of each kind', async () => {
  const app = await openOrigin();
  const { readMatchLink, readStrategyLink } = await import('../shared/links/link');
  const { readArrival } = await import('../screens/team/sharing');
  const tokenOf = (kind: string) =>
    new RegExp(`^${kind} #/\\w+\\?link=(.+)$`, 'm').exec(sampleText('links-1.txt'))?.[1] ?? '';
  expect(await readStrategyLink(tokenOf('strategy'))).toEqual({
    strategy: json('strategy-1.json'),
    model: 1,
  });
  expect(await readArrival(tokenOf('robot'))).toEqual({
    game: 'robocon',
    robot: json('robot-1.json'),
    model: 1,
  });

  const matches = [
    { kind: 'match', ms: 4000, score: [3, 7] },
    { kind: 'cli', ms: 0, score: [3, 7] },
    // A person throws rock in the third round and the fourth, and hands back.
    { kind: 'takeover', ms: 0, score: [4, 6] },
    // Two strategies without blocks, whose moves give red the bottom row.
    { kind: 'transcript', ms: 0, score: [1, 0] },
  ];
  for (const { kind, ms, score } of matches) {
    const link = await readMatchLink(tokenOf(kind));
    const { outcome, hash } = summaryOf(app, link.request);
    expect([kind, link.ms, outcome.score, hash]).toEqual([kind, ms, score, link.hash]);
  }
});
