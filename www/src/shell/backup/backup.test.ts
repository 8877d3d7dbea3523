import { afterEach, expect, test, vi } from 'vitest';
import { reasonOf } from '../../base/core/problems';
import { nameOf } from '../../base/i18n';
import { MOST_VERSIONS } from '../../shared/library/history';
import { frozenStorage, type Origin, openOrigin, sample, storedNow } from '../../testing/origin';
import { waiting } from '../../testing/tabs';
import { pack, unpack } from './archive';
import type { Restored } from './backup';

vi.setConfig({ testTimeout: 120_000 });
afterEach(() => void vi.restoreAllMocks());

const FROZEN = new Blob([sample('backup-1.sakusen')]);

/** For each kind: how many were added, were here already, and were left out. */
const countsOf = ({ merged }: Restored) =>
  Object.fromEntries(merged.map(({ name, tally }) => [name, [tally.added, tally.present, tally.leftOut]]));
const notesOf = ({ merged }: Restored) => merged.flatMap(({ tally }) => tally.notes);
const secondsOf = ({ file }: { file: { blocks: unknown[] } }) => Object(file.blocks[0]).seconds;

function edit({ library }: Origin, seconds: number): void {
  library.markMilestone();
  library.edit(waiting(seconds));
}

function fillStorage() {
  const full = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
  for (const method of ['put', 'add'] as const)
    vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(full);
}

test('a second restore adds nothing, and nor does one where the backup was made', async () => {
  const app = await openOrigin();
  const first = countsOf(await app.restoreBackup(FROZEN));
  const others = countsOf(await app.restoreBackup(new Blob([sample('backup-1-by-hand.sakusen')])));
  const drills = countsOf(await app.restoreBackup(new Blob([sample('backup-1-drills.sakusen')])));
  expect(new Set(Object.keys({ ...first, ...others, ...drills }))).toEqual(new Set(Object.keys(app.PARTS)));
  const stored = await storedNow();
  const again = Object.fromEntries(Object.entries(first).map(([name, [added]]) => [name, [0, added, 0]]));
  expect(countsOf(await app.restoreBackup(FROZEN))).toEqual(again);
  expect(await storedNow()).toEqual(stored);
  expect(countsOf(await (await openOrigin(frozenStorage())).restoreBackup(FROZEN))).toEqual(again);
});

test('what has a backup’s place stays, and the user is told and offered the backup’s', async () => {
  const stored = frozenStorage();
  const recordIn = (database: string) => Object(Object.values(stored.databases[database] ?? {})[0]?.[0]?.[1]);
  recordIn('sakusen-tournaments').id = 'another';
  recordIn('sakusen-searches').checkpoint = 'another';
  recordIn('sakusen-trainings').checkpoint = new Blob(['another']);
  const app = await openOrigin(stored);
  app.changeTeam({ rules: { format: 'sakusen-rules', version: 1, game: 'janken', throws: 99 } });
  app.typedLog('janken').value = 'another';
  await app.modelLibrary.rename('a486a7517a2cd63f', { ja: '改名', en: 'Renamed' });
  await app.databaseOf('janken').import(new TextEncoder().encode('name,rating\n梅,1500\n桜,1600'));
  const { 'sakusen-players': _, ...before } = (await storedNow()).databases;

  const restored = await app.restoreBackup(FROZEN);
  const leftOut = [0, 0, 1];
  expect(countsOf(restored)).toMatchObject({
    settings: leftOut,
    players: [1, 0, 1],
    typed_logs: leftOut,
    models: [0, 1, 0],
    tournaments: leftOut,
    searches: leftOut,
    trainings: leftOut,
  });
  expect((await storedNow()).databases).toMatchObject(before);
  expect([app.ours.value.rules?.throws, app.typedLog('janken').value]).toEqual([99, 'another']);
  expect(app.databaseOf('janken').content.value.players).toEqual([
    { id: '1', name: '梅', rating: 1500 },
    { id: '2', name: '桜', rating: 1600 },
    { id: '3', name: '桃, 二年', rating: 2356.5, deviation: 80.25, volatility: 0.06 },
  ]);
  const offered = notesOf(restored).flatMap(({ file }) => (file ? `${file.stem}.${file.extension}` : []));
  expect(offered).toEqual(['players.csv', 'games.csv', 'best.json', 'connect-four-lines.checkpoint']);
});

test('a strategy that was edited on two devices is kept both ways, however often it travels', async () => {
  const school = await openOrigin();
  school.library.add(waiting(1));
  const shared = (await school.makeBackup()).file;
  edit(school, 2);
  const fromSchool = (await school.makeBackup()).file;
  const atSchool = await storedNow();

  const home = await openOrigin();
  await home.restoreBackup(shared);
  home.library.select(home.library.entries.value[0]?.id ?? '');
  edit(home, 3);
  expect(countsOf(await home.restoreBackup(fromSchool))).toEqual({ strategies: [1, 0, 0] });
  expect(countsOf(await home.restoreBackup(fromSchool))).toEqual({ strategies: [0, 1, 0] });
  const listOf = ({ library }: Origin) =>
    library.entries.value.map((entry) => `${nameOf(entry.file, 'en')} ${secondsOf(entry)}`).sort();
  expect(listOf(home)).toEqual(['待つ (backup) 2', '待つ 3']);
  const fromHome = (await home.makeBackup()).file;

  const back = await openOrigin(atSchool);
  await back.restoreBackup(fromHome);
  expect(listOf(back)).toEqual(['待つ (backup) 3', '待つ 2']);
});

test('an old backup says where its strategy has gone, and undoes neither an edit nor a deletion', async () => {
  const app = await openOrigin();
  app.library.add(waiting(1));
  const { file } = await app.makeBackup();
  app.library.edit(waiting(2));
  expect(notesOf(await app.restoreBackup(file))[0]?.text.en).toContain('Earlier versions');
  const { id } = app.library.open.value;
  app.library.setTrashed(id, true);
  expect(notesOf(await app.restoreBackup(file))[0]?.text.en).toContain('trash');
  expect([app.library.entries.value, app.library.trash.value.map(secondsOf)]).toEqual([[], [2]]);
});

test('earlier versions from a backup push none of those that are here out', async () => {
  const app = await openOrigin();
  app.library.add(waiting(0));
  for (let seconds = 1; seconds <= 30; seconds++) edit(app, seconds);
  const { file } = await app.makeBackup();
  for (let seconds = 31; seconds <= 70; seconds++) edit(app, seconds);
  const contents = Object(await unpack(file));
  const [lineage] = contents.parts.strategies;
  lineage.entry = app.library.entries.value[0];
  const versions = async () => (await app.library.earlier(lineage.entry.id)).map(secondsOf);
  const before = await versions();
  expect(before).toHaveLength(MOST_VERSIONS);

  await app.restoreBackup(await pack(contents));
  const after = await versions();
  expect(new Set(after)).toEqual(new Set([...before, ...Array(30).keys()]));
  expect(after.length).toBeGreaterThan(MOST_VERSIONS);
  edit(app, 71);
  expect(await versions()).toHaveLength(after.length);
});

test('a fault in any part refuses the whole backup before anything is stored', async () => {
  const app = await openOrigin();
  type Parts = Record<string, Record<string, Record<string, unknown>>[]>;
  const spoil = (name: string, field: string, change: object) => (parts: Parts) =>
    Object.assign(Object(parts[name]?.[0]?.[field] ?? parts[name]?.[0]), change);
  const cases: [(parts: Parts) => unknown, string][] = [
    [(parts) => Object.assign(parts, { sketches: [] }), 'newer'],
    [(parts) => Object.assign(parts, { damaged: 7 }), 'damaged'],
    [spoil('robots', 'entry', { version: 2 }), 'newer'],
    [spoil('robots', 'entry', { file: null }), 'damaged'],
    [spoil('settings', '', { text: '{"version":3}' }), 'newer'],
    [spoil('settings', '', { text: '{' }), 'damaged'],
    [spoil('players', '', { text: 'rubbish' }), 'header'],
    [spoil('models', 'card', { id: '0000000000000000' }), 'damaged'],
    [spoil('tournaments', 'kept', { version: 2 }), 'newer'],
    [spoil('searches', 'kept', { version: 2 }), 'newer'],
    [spoil('trainings', 'kept', { checkpoint: 'none' }), 'damaged'],
  ];
  for (const [change, words] of cases) {
    const contents = Object(await unpack(FROZEN));
    change(contents.parts);
    expect(await app.restoreBackup(await pack(contents)).catch((thrown) => reasonOf(thrown).en)).toContain(
      words,
    );
  }
  expect(await storedNow()).toEqual({ databases: {}, local: {}, session: {} });
});

test('a restore into full storage says what is missing, and the next adds it', async () => {
  const app = await openOrigin();
  fillStorage();
  const { merged } = await app.restoreBackup(FROZEN);
  expect(merged.filter(({ failure }) => failure?.en.includes('full')).map(({ name }) => name)).toEqual([
    'strategies',
    'robots',
    'players',
    'models',
    'tournaments',
    'searches',
    'trainings',
    'damaged',
  ]);
  vi.restoreAllMocks();
  expect((await app.restoreBackup(FROZEN)).merged.filter(({ failure }) => failure)).toEqual([]);
  expect(Object.keys((await storedNow()).databases).sort()).toEqual(
    Object.keys(frozenStorage().databases).sort(),
  );
});

test('a backup holds the work that full storage has refused', async () => {
  const app = await openOrigin();
  fillStorage();
  app.library.add(waiting(1));
  await app.databaseOf('robocon').change({ add: { name: '桜', rating: 2100 } });
  await (await import('../../shared/models')).saveModel(sample('model-1-lines.model'), '二行');
  const search = Object(frozenStorage().databases['sakusen-searches']?.searches?.[0]?.[1]);
  await expect(app.searches.at('janken/search').write(search)).rejects.toThrow('full');
  const { file } = await app.makeBackup();
  vi.restoreAllMocks();
  const one = [1, 0, 0];
  const counts = countsOf(await (await openOrigin()).restoreBackup(file));
  expect(counts).toEqual({ strategies: one, players: one, models: one, searches: one });
});

test('what a newer app has stored is never written over, and a backup says that it lacks it', async () => {
  const stored = frozenStorage();
  const newer = ['sakusen-robots', 'sakusen-tournaments', 'sakusen-searches', 'sakusen-trainings'];
  for (const name of newer) Object(Object.values(stored.databases[name] ?? {})[0]?.[0]?.[1]).version = 2;
  const app = await openOrigin(stored);
  const { held } = await app.makeBackup();
  const lacking = held.filter(({ isWhole }) => !isWhole).map(({ name }) => name);
  expect(lacking).toEqual(['robots', 'tournaments', 'searches', 'trainings']);

  await app.restoreBackup(FROZEN);
  await expect(app.searches.at('janken/search').write(Object({}))).rejects.toThrow('newer');
  await new app.Journal('janken').begin(Object({ id: 'another' }));
  const { databases } = await storedNow();
  for (const name of newer) {
    const [[store, records] = ['', []]] = Object.entries(stored.databases[name] ?? {});
    expect(databases[name]?.[store]).toEqual(expect.arrayContaining(records));
  }
});

test('a model whose stored weights are damaged comes back from a backup', async () => {
  const stored = frozenStorage();
  const [[id, weights] = []] = stored.databases['sakusen-models']?.weights ?? [];
  (weights as Uint8Array).fill(9, 100, 110);
  const app = await openOrigin(stored);
  expect(countsOf(await app.restoreBackup(FROZEN)).models).toEqual([1, 0, 0]);
  expect(await app.modelLibrary.bytes(String(id))).toEqual(sample('model-1-lines.model'));
  expect(app.modelLibrary.damaged.value).toContainEqual({ from: 'weights', key: id, value: weights });
});

test('settings that cannot be read are set aside before others take their place', async () => {
  const app = await openOrigin({ local: { 'sakusen.settings.robocon': '{"version":1,"sett' } });
  app.changeTeam({});
  await vi.waitFor(() =>
    expect(app.library.damaged.value).toEqual([
      { from: 'settings', key: 'robocon', value: '{"version":1,"sett' },
    ]),
  );
});

test('a hand-played match moves with a backup', async () => {
  const handPlayed = async () => new (await import('../../screens/match/handPlayed')).HandPlayed('robocon');
  const takeover = { side: 'red' as const, from_ms: 0, orders: [{ do: 'wait' }], hand_back: false };
  const request = { red: waiting(1), blue: waiting(2), seed: 3, settings: {}, takeover };
  const app = await openOrigin();
  const before = await handPlayed();
  before.keep(request);
  await before.load();
  const { file } = await app.makeBackup();

  await (await openOrigin()).restoreBackup(file);
  const after = await handPlayed();
  await after.load();
  expect(after.entries.value.map((entry) => entry.request)).toEqual([request]);
});
