import { expect, test, vi } from 'vitest';
import type { StrategyFile } from '../../base/core';
import { frozenStorage, openOrigin, type Stored, storedNow } from '../../testing/origin';
import type { Tournaments } from './state';

vi.setConfig({ testTimeout: 120_000 });

/** Starts the browser on `stored`. */
async function browser(stored?: Partial<Stored>, game = 'janken') {
  const app = await openOrigin(stored);
  app.gameChoice.value = game;
  const [{ Tournaments }, { fakeWorkers }] = [await import('./state'), await import('../../testing/workers')];
  fakeWorkers(1);
  return { ...app, fakeWorkers, tab: () => new Tournaments(game) };
}

const restarted = async (game?: string) => browser({ ...(await storedNow()), session: {} }, game);

async function finished(tournaments: Tournaments) {
  await vi.waitFor(() => expect(tournaments.run.value?.state.value).toBe('done'), { timeout: 60_000 });
  await tournaments.journal.save();
  return tournaments.run.value as NonNullable<Tournaments['run']['value']>;
}

function enterPlain(tournaments: Tournaments, rounds = 2): Tournaments {
  tournaments.setup.kind.value = 'strengths';
  tournaments.setup.format.value = 'round_robin';
  tournaments.setup.plain.value = ['A', 'B', 'C'].map((name, at) => ({ name, strength: 1000 * (at + 1) }));
  tournaments.setup.rounds.value = { ...tournaments.setup.rounds.value, round_robin: rounds };
  return tournaments;
}

function throwing(hand: string, name = '改'): StrategyFile {
  return { format: 'sakusen-strategy', version: 1, game: 'janken', name, blocks: [{ do: 'throw', hand }] };
}

const fileOf = (name: string, strategy: StrategyFile) => new File([JSON.stringify(strategy)], name);
const filesIn = (tournaments: Tournaments) =>
  tournaments.setup.offers.value.filter(({ section }) => section === 'file');
const ratingsIn = (tournaments: Tournaments) =>
  tournaments.database.content.value.players.map(({ name, rating }) => [name, rating]);

async function stored(tournaments: Tournaments) {
  const run = tournaments.run.value;
  return run && (await tournaments.database.record((csv) => run.storeIn(csv))).added;
}

test('a setup that never began outlives the browser, and goes through a backup', async () => {
  const app = await browser();
  const { setup } = app.tab();
  setup.choosePresets('none');
  await setup.addFiles([fileOf('a.json', throwing('rock', 'A')), fileOf('b.json', throwing('paper', 'B'))]);
  setup.seed.value = 7;
  const [request, { file }] = [setup.request(''), await app.makeBackup()];
  expect([request.seed, request.entrants.length]).toEqual([7, 2]);
  expect((await restarted()).tab().setup.request('')).toEqual(request);

  const elsewhere = await browser();
  await elsewhere.restoreBackup(file);
  expect(elsewhere.tab().setup.request('')).toEqual(request);
});

test('the setup that version 0.1 kept with its tournament comes back, and a damaged field is the usual', async () => {
  const frozen = frozenStorage();
  frozen.local['sakusen.tournament.janken.format'] = '"no such format"';
  const tournaments = (await browser(frozen)).tab();
  await vi.waitFor(() => expect(tournaments.run.value).not.toBeNull());
  const { format, entrants } = tournaments.setup.request('');
  expect([format, entrants.length]).toEqual([{ kind: 'round_robin', rounds: 4 }, 2]);
  expect(filesIn(tournaments).map(({ file }) => file.name)).toEqual(['チョキ']);
});

test('only a demonstration is replaced without a question', async () => {
  const tournaments = (await browser()).tab();
  await tournaments.demonstrate(true);
  await finished(tournaments);
  await enterPlain(tournaments).start();
  expect(tournaments.question.value).toBeNull();
  const run = await finished(tournaments);

  await tournaments.start();
  expect(tournaments.question.value?.losses).toEqual(['shown']);
  await tournaments.demonstrate(false);
  expect([tournaments.question.value?.losses, tournaments.setup.size.value]).toEqual([
    ['shown', 'players'],
    3,
  ]);
  expect(tournaments.run.value).toBe(run);
  await tournaments.question.value?.goAhead();
  expect((await finished(tournaments)).ratings.games).toBe(300);
});

test('a tab replaces no tournament that its user has not agreed to lose', async () => {
  const app = await browser();
  const [one, other] = [app.tab(), app.tab()];
  await other.demonstrate(true);
  await finished(other);
  await enterPlain(one).start();
  await finished(one);
  await other.start();
  expect(other.question.value?.losses).toEqual(['kept']);

  // While the question is open, the first tab holds another.
  await enterPlain(one, 1).start();
  await one.question.value?.goAhead();
  await finished(one);
  enterPlain(other, 5);
  await other.question.value?.goAhead();
  await finished(other);
  expect([(await one.journal.read())?.played.length, other.journal.unsaved.value]).toEqual([6, true]);
});

test('a tab that goes on with the same tournament takes no results from the other', async () => {
  const { Journal } = await browser();
  const [one, other] = [new Journal('janken'), new Journal('janken')];
  const played = [0, 1, 2].map((number) => Object({ number }));
  await one.begin(Object({ id: 'same', request: {} }));
  await one.add('same', played);
  await other.add('same', played.slice(0, 1));
  expect((await one.read())?.played).toEqual(expect.arrayContaining(played));
});

test('a tournament whose connection failed is kept whole once storage answers', async () => {
  const app = await browser();
  const failing = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('lost', 'UnknownError');
  });
  const tournaments = enterPlain(app.tab());
  await tournaments.start();
  await finished(tournaments);
  expect(tournaments.journal.unsaved.value).toBe(true);
  failing.mockRestore();
  await tournaments.journal.save();
  expect([tournaments.journal.unsaved.value, (await tournaments.journal.read())?.played.length]).toEqual([
    false,
    12,
  ]);
});

test('a finished tournament opens after its model is deleted, though no new one begins', async () => {
  const app = await browser(frozenStorage(), 'connect-four');
  const [tournaments, [learned]] = [app.tab(), app.library.entries.value];
  const [id = ''] = app.core.modelsOf(learned?.file);
  app.core.announceModels(app.modelLibrary.entries.value);
  tournaments.setup.ticked.value = [`own:${learned?.id}`, 'connect-four/01'];
  tournaments.setup.rounds.value = { ...tournaments.setup.rounds.value, round_robin: 1 };
  const played = [0, 1].map((number) => ({
    number,
    winner: 'first' as const,
    score: [1, 0] as [number, number],
  }));
  await tournaments.journal.begin({
    id: 'over',
    model: 1,
    request: tournaments.setup.request(''),
    database: null,
  });
  await tournaments.journal.add('over', played);
  await app.modelLibrary.remove(id);

  const later = await restarted('connect-four');
  later.core.announceModels(later.modelLibrary.entries.value);
  const again = later.tab();
  expect((await finished(again)).ratings.games).toBe(2);
  await again.start();
  expect([again.question.value, again.problems.value[0]?.message.en]).toEqual([
    null,
    expect.stringContaining(id),
  ]);
});

test('a stopped tournament and then its end count as the whole does, and once', async () => {
  const whole = enterPlain((await browser()).tab());
  await whole.start();
  await finished(whole);
  await stored(whole);

  const app = await browser();
  app.fakeWorkers(1, (job) => job === 3 && stopped.run.value?.pause());
  const stopped = enterPlain(app.tab());
  await stopped.start();
  await stopped.run.value?.rested;
  const early = Number(await stored(stopped));
  expect(early > 0 && early < 12).toBe(true);
  await stopped.journal.save();
  const tournaments = app.tab();
  await vi.waitFor(() => expect(tournaments.run.value).not.toBeNull());
  void tournaments.run.value?.start();
  await finished(tournaments);
  expect([await stored(tournaments), await stored(tournaments), ratingsIn(tournaments)]).toEqual([
    12 - early,
    0,
    ratingsIn(whole),
  ]);

  await tournaments.start();
  await tournaments.question.value?.goAhead();
  expect([(await finished(tournaments)).ratings.repeated, await stored(tournaments)]).toEqual([12, 0]);
});

const HANDS = ['rock', 'paper', 'scissors'];

test.each<[string, (place: number, hand: string) => string]>([
  ['their members', (_, hand) => `${hand}.json`],
  ['the order of their downloads', (place) => (place === 0 ? '改.json' : `改 (${place}).json`)],
  ['one name', () => 'strategy.json'],
])('namesakes in files called after %s keep their ratings in any order', async (_, fileName) => {
  const tournaments = (await browser()).tab();
  async function enter(hands: string[]) {
    for (const { key } of filesIn(tournaments)) tournaments.setup.removeFile(key);
    await tournaments.setup.addFiles(
      hands.map((hand, place) => fileOf(fileName(place, hand), throwing(hand))),
    );
    return filesIn(tournaments).map(({ player }) => player);
  }
  for (const [at, { name }] of (await enter(HANDS)).entries())
    await tournaments.database.change({ add: { name, rating: 100 * (at + 1) } });
  expect((await enter(HANDS.toReversed())).map(({ rating }) => rating)).toEqual([300, 200, 100]);
  expect((await enter(['paper'])).map(({ rating }) => rating)).toEqual([200]);
});

test('an added file keeps its rating through a new name and a new strategy, and takes nobody’s', async () => {
  const app = await browser();
  const tournaments = app.tab();
  app.library.add(throwing('scissors'));
  await tournaments.database.change({ add: { name: '改', rating: 2400 } });
  await tournaments.setup.addFiles([fileOf('a.json', throwing('rock')), fileOf('a.json', throwing('rock'))]);
  const added = () =>
    tournaments.setup.added.value[0] as NonNullable<(typeof tournaments.setup.added.value)[0]>;
  const own = () => tournaments.setup.offers.value.find(({ section }) => section === 'own')?.player;
  expect([own()?.rating, ...filesIn(tournaments).map(({ player }) => player.rating)]).toEqual([2400, 2000]);

  await tournaments.database.change({
    add: { name: filesIn(tournaments)[0]?.player.name ?? '', rating: 1500 },
  });
  await expect(tournaments.renameFile(added(), '改', true)).rejects.toHaveProperty('problems');
  await tournaments.renameFile(added(), '田中', true);
  await tournaments.setup.replaceFile(added(), fileOf('b.json', throwing('paper', '新')));
  expect(filesIn(tournaments)).toMatchObject([
    { player: { name: '田中', rating: 1500 }, file: { blocks: [{ hand: 'paper' }] } },
  ]);
});
