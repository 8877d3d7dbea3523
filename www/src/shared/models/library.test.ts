import 'fake-indexeddb/auto';
import '../../testing/core';
import { openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { core, problemsOf, type StrategyFile, small } from '../../base/core';
import { flatModel } from '../../testing/models';
import { type Delivery, withModels } from './delivery';
import { ModelLibrary } from './library';
import { ModelStore } from './store';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const NAME = { ja: '一号', en: 'first' };
const [ONE, TWO, THREE] = [flatModel(1), flatModel(2), flatModel(3)];

let browsers = 0;

/** A new browser profile, in which each `tab()` is a fresh start of the app. */
function profile() {
  const name = `models-${++browsers}`;
  return {
    async tab(shipped: ConstructorParameters<typeof ModelLibrary>[1] = []) {
      const modelLibrary = new ModelLibrary(new ModelStore(name, () => true), shipped, () => {});
      await modelLibrary.refresh();
      return modelLibrary;
    },
    async overwrite(modelLibrary: string, key: string, change: (stored: object) => unknown) {
      const database = await openDB(name);
      await database.put(modelLibrary, change(await database.get(modelLibrary, key)), key);
      database.close();
    },
  };
}

async function profileWithOne() {
  const browser = profile();
  await (await browser.tab()).add(ONE.card, ONE.bytes, NAME);
  return browser;
}

const names = (modelLibrary: ModelLibrary) =>
  modelLibrary.entries.value.map(({ name }) => name.en).toSorted();
const playerOf = ({ card }: typeof ONE): StrategyFile => small.playerOfModel({ ...card, name: NAME });
const said = (thrown: unknown) => problemsOf(thrown).map(({ path, message }) => `${path}: ${message.en}`)[0];

test('a model outlives its tab, once, under a name of its own', async () => {
  const browser = await profileWithOne();
  const tab = await browser.tab();
  await tab.add(ONE.card, ONE.bytes, { ja: '別名', en: 'again' });
  await tab.add(TWO.card, TWO.bytes, NAME);
  expect(names(await browser.tab())).toEqual(['first', 'first (2)']);
  await tab.rename(TWO.card.id, { ja: '二号', en: 'second' });
  await tab.remove(ONE.card.id);
  const next = await browser.tab();
  expect(names(next)).toEqual(['second']);
  expect(await next.bytes(TWO.card.id)).toEqual(TWO.bytes);
});

test('a strategy passes its check just while its model is listed', async () => {
  const tab = await (await profileWithOne()).tab();
  const paths = () => tab.entries.value && small.checkStrategy(playerOf(ONE)).map(({ path }) => path);
  expect(paths()).toEqual([]);
  await tab.remove(ONE.card.id);
  expect(paths()).toEqual(['blocks[0].evaluator']);
});

test('with storage full, a model still works, and is stored when there is room', async () => {
  const browser = profile();
  const tab = await browser.tab();
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('no room', 'QuotaExceededError');
  });
  await tab.add(ONE.card, ONE.bytes, NAME);
  await tab.rename(ONE.card.id, { ja: '改', en: 'renamed' });
  expect([tab.trouble.value, names(tab), await tab.bytes(ONE.card.id)]).toEqual([
    'full',
    ['renamed'],
    ONE.bytes,
  ]);
  full.mockRestore();
  await tab.save();
  expect([tab.trouble.value, tab.unsaved.value]).toEqual([null, []]);
  expect(await (await browser.tab()).bytes(ONE.card.id)).toEqual(ONE.bytes);
});

test('a damaged card is set aside, and made anew from its weights', async () => {
  const browser = await profileWithOne();
  await browser.overwrite('cards', ONE.card.id, () => 'rubbish');
  await browser.tab();
  const tab = await browser.tab();
  expect(names(tab)).toEqual(['Recovered model']);
  expect(await tab.bytes(ONE.card.id)).toEqual(ONE.bytes);
  expect(tab.damaged.value).toContainEqual({ from: 'cards', key: ONE.card.id, value: 'rubbish' });
});

test.each([ONE.bytes.slice(0, 500), TWO.bytes, 'rubbish'])(
  'wrong weights are never handed out (%#)',
  async (wrong) => {
    const browser = await profileWithOne();
    await browser.overwrite('weights', ONE.card.id, () => wrong);
    const tab = await browser.tab();
    expect(await tab.bytes(ONE.card.id).catch(said)).toContain('“first” is damaged');
    expect(names(tab)).toEqual([]);
    expect(tab.damaged.value).toContainEqual({ from: 'weights', key: ONE.card.id, value: wrong });
  },
);

test('a newer app’s card is neither used nor overwritten', async () => {
  const browser = await profileWithOne();
  await browser.overwrite('cards', ONE.card.id, (card) => ({ ...card, version: 2 }));
  const tab = await browser.tab();
  expect([tab.hasNewer.value, names(tab)]).toEqual([true, []]);
  await tab.add(ONE.card, ONE.bytes, NAME);
  expect(tab.trouble.value).toBe('outdated');
  expect((await browser.tab()).hasNewer.value).toBe(true);
});

test('a shipped model is fetched when it is first used, and again after a failure', async () => {
  const fetch = vi
    .fn(async () => new Response(ONE.bytes as BodyInit))
    .mockRejectedValueOnce(new Error('offline'));
  vi.stubGlobal('fetch', fetch);
  const tab = await profile().tab([{ ...ONE.card, name: NAME, file: 'one.model', command: '', size: 1 }]);
  expect([names(tab), fetch.mock.calls.length]).toEqual([['first'], 0]);
  expect(await tab.bytes(ONE.card.id).catch(said)).toContain('check the network');
  for (let use = 0; use < 2; use++) expect(await tab.bytes(ONE.card.id)).toEqual(ONE.bytes);
  expect(fetch).toHaveBeenCalledTimes(2);
});

test('a worker asks for the models that a job needs, and tells a failure at the block', async () => {
  core.announceModels([]);
  const job = () => core.recordMatch({ red: playerOf(TWO), blue: playerOf(THREE), seed: 0, settings: {} });
  const asked: string[] = [];
  const run = (third: Delivery) =>
    withModels(job, async (id) => {
      asked.push(id);
      return id === TWO.card.id ? { bytes: TWO.bytes, name: NAME } : third;
    }).then(() => 'played', said);
  expect(await run(null)).toMatch(/^blocks\[0\]\.evaluator: .* is missing/);
  expect(await run({ fault: { ja: '', en: 'offline' } })).toMatch(/^blocks\[0\]\.evaluator: .* offline/);
  expect(await run({ bytes: ONE.bytes, name: NAME })).toMatch(/^blocks\[0\]\.evaluator: .* arrived damaged/);
  for (let again = 0; again < 2; again++)
    expect(await run({ bytes: THREE.bytes, name: NAME })).toBe('played');
  expect(asked).toEqual([TWO.card.id, ...Array(4).fill(THREE.card.id)]);
});
